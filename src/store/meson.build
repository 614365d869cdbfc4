core_sources += files(
  'mm-history.c',
  'mm-pins.c',
  'mm-recall.c',
  'mm-save.c',
  'mm-save-cards.c',
  'mm-store.c',
  'mm-trend.c',
  'mm-writer.c',
)
