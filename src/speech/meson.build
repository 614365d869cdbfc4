core_sources += files(
  'mm-answers.c',
  'mm-moves.c',
  'mm-narration.c',
  'mm-offer-words.c',
  'mm-phrases.c',
  'mm-queue.c',
  'mm-verdict.c',
  'mm-voice.c',
)
