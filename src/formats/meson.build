core_libraries += [
  dependency('gdk-pixbuf-2.0'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  dependency('libarchive'),
  dependency('libxml-2.0'),
  dependency('libzstd'),
  dependency('sqlite3'),
]

core_sources += files(
  'mm-crop.c',
  'mm-deck-file.c',
  'mm-export.c',
  'mm-files.c',
  'mm-h5p.c',
  'mm-html.c',
  'mm-import-media.c',
  'mm-import.c',
  'mm-json.c',
  'mm-languages.c',
  'mm-media.c',
  'mm-picture-header.c',
  'mm-pixbuf.c',
  'mm-sheet.c',
  'mm-table.c',
  'mm-word-list.c',
  'mm-zip.c',
)
