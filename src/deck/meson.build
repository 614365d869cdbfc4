core_sources += files(
  'mm-builtin-decks.c',
  'mm-deck.c',
  'mm-limits.c',
  'mm-merge.c',
  'mm-names.c',
)
