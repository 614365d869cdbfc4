core_sources += files(
  'mm-csv.c',
  'mm-history.c',
  'mm-pins.c',
  'mm-profile.c',
  'mm-recall.c',
  'mm-save.c',
  'mm-save-cards.c',
  'mm-store.c',
  'mm-trend.c',
  'mm-writer.c',
)
