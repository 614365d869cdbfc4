support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', 'home.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: '.',
)

foreach name : ['rules', 'deal', 'opponent', 'round', 'narration', 'verdict', 'offer', 'store', 'dealer', 'home', 'progress']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'unit',
    timeout: 120,
  )
endforeach

test(
  'kill',
  executable('test-kill', 'test-kill.c', dependencies: support_dep),
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'long',
  timeout: 600,
)
