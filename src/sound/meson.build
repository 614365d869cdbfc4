core_sources += files('mm-sounds.c', 'mm-speaker.c', 'mm-synth.c')
core_libraries += dependency('gstreamer-1.0')
