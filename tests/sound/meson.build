test(
  'silence',
  executable('test-silence', 'test-silence.c', dependencies: core_dep),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'unit',
  timeout: 180,
)

# It needs the PulseAudio server, which Debian cannot install beside a desktop's PipeWire.
test(
  'sounds',
  executable('test-sounds', 'test-sounds.c', 'recorder.c', dependencies: core_dep),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: ['long', 'recording'],
  is_parallel: false,
  timeout: 180,
)
