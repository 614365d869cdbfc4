core_sources += files(
  'mm-dealer.c',
  'mm-offer.c',
  'mm-outcome.c',
  'mm-overrides.c',
  'mm-profiles.c',
  'mm-round.c',
  'mm-setup.c',
)
