core_sources += files(
  'mm-input.c',
  'mm-player.c',
  'mm-profiles.c',
  'mm-rounds.c',
  'mm-session-board.c',
  'mm-session-deal.c',
  'mm-session-news.c',
  'mm-session-scan.c',
  'mm-session-speech.c',
  'mm-session-start.c',
  'mm-session-win.c',
  'mm-session.c',
)
