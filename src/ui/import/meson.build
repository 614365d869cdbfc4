ui_sources += files(
  'mm-import-dialog.c',
  'mm-import-flow.c',
  'mm-import-preview.c',
  'mm-sheet-dialog.c',
)

ui_sources += gnome.compile_resources('resources', 'import.gresource.xml', c_name: 'mm_import')
