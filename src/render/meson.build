core_libraries += dependency('pangocairo')
