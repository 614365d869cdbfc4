ui_sources += files(
  'mm-board-keys.c',
  'mm-board.c',
  'mm-canvas.c',
  'mm-card-art.c',
  'mm-card-grid.c',
  'mm-face-art.c',
  'mm-painter.c',
  'mm-palette.c',
  'mm-voice.c',
)
