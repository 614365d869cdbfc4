core_sources += files(
  'mm-keys.c',
  'mm-preferences.c',
  'mm-round.c',
  'mm-scan.c',
  'mm-setup.c',
)
