ui_sources += files(
  'mm-application.c',
  'mm-away-watch.c',
  'mm-renderer.c',
  'mm-window-actions.c',
  'mm-window-input.c',
  'mm-window.c',
)

ui_sources += gnome.compile_resources(
  'resources',
  'shell.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'mm_shell',
)
