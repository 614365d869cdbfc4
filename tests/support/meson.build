core_dep = declare_dependency(
  link_whole: static_library('glib-leaks', 'glib-leaks.c', dependencies: dependency('glib-2.0')),
  dependencies: core_dep,
)

support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', 'home.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: '.',
)
