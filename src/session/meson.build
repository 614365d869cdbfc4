core_sources += files(
  'mm-dealer.c',
  'mm-games.c',
  'mm-ending.c',
  'mm-offer.c',
  'mm-input.c',
  'mm-outcome.c',
  'mm-overrides.c',
  'mm-profiles.c',
  'mm-session-cursor.c',
  'mm-session-scan.c',
  'mm-session-speech.c',
  'mm-session.c',
)
