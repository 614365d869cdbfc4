pixels_dep = declare_dependency(
  link_with: static_library('pixels', 'pixels.c', dependencies: core_dep),
  include_directories: '.',
)

test(
  'render',
  executable(
    'test-render',
    'main.c',
    'test-board.c',
    'test-cards.c',
    'test-motion.c',
    'test-paper.c',
    'test-pictures.c',
    dependencies: [pixels_dep, support_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'render',
  timeout: 180,
)
