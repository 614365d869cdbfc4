core_libraries += [
  dependency('gdk-pixbuf-2.0'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  dependency('libarchive'),
]

core_sources += files(
  'mm-builtin-decks.c',
  'mm-deck-commands.c',
  'mm-deck-file.c',
  'mm-deck.c',
  'mm-export.c',
  'mm-files.c',
  'mm-h5p.c',
  'mm-html.c',
  'mm-import-media.c',
  'mm-import.c',
  'mm-json.c',
  'mm-library.c',
  'mm-limits.c',
  'mm-media.c',
  'mm-names.c',
  'mm-own-decks.c',
  'mm-pixbuf.c',
  'mm-sheet.c',
  'mm-table.c',
  'mm-word-list.c',
  'mm-zip.c',
)
