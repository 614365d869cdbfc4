core_sources += files(
  'mm-command.c',
  'mm-keys.c',
  'mm-preferences.c',
  'mm-result.c',
  'mm-round.c',
  'mm-scan.c',
  'mm-setup.c',
)
