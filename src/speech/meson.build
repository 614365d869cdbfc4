core_sources += files(
  'mm-answers.c',
  'mm-narration.c',
  'mm-phrases.c',
  'mm-verdict.c',
)
