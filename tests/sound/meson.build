test(
  'silence',
  executable('test-silence', 'test-silence.c', dependencies: core_dep),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'sound',
  timeout: 180,
)

speech_server = static_library('speech-server', 'speech-server.c', dependencies: dependency('gio-2.0'))

test(
  'read-aloud',
  executable('test-read-aloud', 'test-read-aloud.c', link_with: speech_server, dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'sound',
  timeout: 180,
)

# It needs the PulseAudio server, which Debian cannot install beside a desktop's PipeWire.
test(
  'sounds',
  executable('test-sounds', 'test-sounds.c', 'recorder.c', link_with: speech_server, dependencies: core_dep),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'recording',
  is_parallel: false,
  timeout: 180,
)

test(
  'microphone',
  executable('test-microphone', 'test-microphone.c', 'recorder.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: ['long', 'recording'],
  is_parallel: false,
  timeout: 180,
)
