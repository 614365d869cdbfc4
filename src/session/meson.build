core_sources += files(
  'mm-dealer.c',
  'mm-overrides.c',
  'mm-round.c',
  'mm-setup.c',
)
