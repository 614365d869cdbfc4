ui_sources += files(
  'mm-dialog.c',
  'mm-message-bar.c',
  'mm-picker.c',
  'mm-row.c',
  'mm-text-row.c',
)

ui_sources += gnome.compile_resources('resources', 'widgets.gresource.xml', c_name: 'mm_widgets')
