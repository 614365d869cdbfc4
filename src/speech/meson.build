core_sources += files(
  'mm-answers.c',
  'mm-narration.c',
  'mm-offer-words.c',
  'mm-phrases.c',
  'mm-verdict.c',
)
