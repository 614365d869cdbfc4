test(
  'render',
  executable('test-render', 'test-cards.c', dependencies: support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'render',
  timeout: 180,
)
