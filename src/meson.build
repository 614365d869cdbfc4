config = configuration_data()
config.set_quoted('MM_APP_ID', app_id)
config.set_quoted('MM_VERSION', meson.project_version())
config.set_quoted('MM_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('MM_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Everything but ui/ builds without GTK, so the build enforces the layers.
core_sources = []
core_libraries = [dependency('gio-2.0', version: '>= 2.74'), cc.find_library('m', required: false)]

# A folder includes only those above it.
subdir('base')
subdir('game')
subdir('deck')
subdir('round')
subdir('sound')
subdir('formats')
subdir('import')
subdir('library')
subdir('store')
subdir('speech')
subdir('render')
subdir('session')
subdir('app')

core_dep = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: core_libraries),
  dependencies: core_libraries,
  include_directories: src_include,
)

subdir('ui')

memory_match = executable(meson.project_name(), 'main.c', dependencies: ui_dep, install: true)
