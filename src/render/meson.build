core_libraries += dependency('pangocairo')

core_sources += files(
  'mm-back-art.c',
  'mm-card-art.c',
  'mm-celebration.c',
  'mm-covers.c',
  'mm-face-art.c',
  'mm-lettering.c',
  'mm-motion.c',
  'mm-painter.c',
  'mm-palette.c',
  'mm-paper.c',
  'mm-picture-cache.c',
  'mm-places.c',
  'mm-rings.c',
  'mm-shapes.c',
  'mm-sprites.c',
)
