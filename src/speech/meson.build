core_sources += files(
  'mm-answers.c',
  'mm-control-words.c',
  'mm-deck-phrases.c',
  'mm-moves.c',
  'mm-narration.c',
  'mm-phrases.c',
  'mm-progress-words.c',
  'mm-queue.c',
  'mm-result-words.c',
  'mm-signs.c',
  'mm-voice.c',
)
