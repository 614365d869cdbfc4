core_sources += files(
  'mm-library.c',
  'mm-own-decks.c',
)
