core_sources += files(
  'mm-bin.c',
  'mm-deck-folder.c',
  'mm-deck-item.c',
  'mm-library.c',
  'mm-own-decks.c',
)
