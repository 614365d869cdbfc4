test(
  'session',
  executable(
    'test-session',
    'main.c',
    'player.c',
    'test-any-speed.c',
    'test-hands.c',
    'test-scanning.c',
    'test-speech.c',
    dependencies: support_dep,
  ),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'unit',
  timeout: 120,
)
