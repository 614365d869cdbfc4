core_sources += files(
  'mm-daily.c',
  'mm-deal.c',
  'mm-difficulty.c',
  'mm-game.c',
  'mm-layout.c',
  'mm-opponent.c',
  'mm-option.c',
  'mm-par.c',
  'mm-rules.c',
  'mm-shape.c',
  'mm-stars.c',
)
