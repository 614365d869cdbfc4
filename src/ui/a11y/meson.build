ui_sources += files(
  'mm-announcer.c',
  'mm-compat.c',
  'mm-first-focus.c',
  'mm-host-reader.c',
  'mm-spoken-name.c',
)
