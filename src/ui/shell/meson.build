ui_sources += files(
  'mm-application.c',
  'mm-attention.c',
  'mm-key-event.c',
  'mm-keyboard.c',
  'mm-renderer.c',
  'mm-switches.c',
  'mm-window-actions.c',
  'mm-window.c',
)

ui_sources += gnome.compile_resources(
  'resources',
  'shell.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'mm_shell',
)
