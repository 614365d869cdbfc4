core_sources += files(
  'mm-deck-edit.c',
  'mm-deck-folder.c',
  'mm-deck-import.c',
  'mm-deck-item.c',
  'mm-deck-writer.c',
  'mm-library.c',
  'mm-pair-form.c',
)
