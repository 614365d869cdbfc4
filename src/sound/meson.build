core_sources += files(
  'mm-audio.c',
  'mm-decoding.c',
  'mm-microphone.c',
  'mm-pipeline.c',
  'mm-read-aloud.c',
  'mm-sounds.c',
  'mm-speaker.c',
  'mm-ssip.c',
  'mm-synth.c',
)
core_libraries += dependency('gstreamer-1.0')
