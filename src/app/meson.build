core_sources += files('mm-command-line.c', 'mm-dealer.c', 'mm-overrides.c', 'mm-paths.c')
