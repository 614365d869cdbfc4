ui_sources += files(
  'mm-art.c',
  'mm-board.c',
  'mm-canvas.c',
  'mm-card-grid.c',
  'mm-confetti.c',
  'mm-look.c',
)
