core_sources += files(
  'mm-csv.c',
  'mm-hard-pairs.c',
  'mm-history.c',
  'mm-profile.c',
  'mm-save-cards.c',
  'mm-save.c',
  'mm-saved-media.c',
  'mm-settings-file.c',
  'mm-store.c',
  'mm-trend.c',
  'mm-writer.c',
)
