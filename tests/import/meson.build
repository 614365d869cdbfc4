deck_fixtures = declare_dependency(
  link_with: static_library('deck-fixtures', 'fixtures.c', 'parts.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: '.',
)

foreach name : ['archives', 'packages', 'pictures', 'word-list']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: deck_fixtures),
    env: test_env,
    protocol: 'tap',
    suite: 'import',
    timeout: 120,
  )
endforeach

fuzz_replay = static_library('fuzz-replay', 'fuzz/fuzz.c', 'fuzz/replay.c', 'parts.c', dependencies: core_dep)

foreach name : ['deck', 'folder', 'h5p', 'package', 'picture', 'word-list']
  test(
    'fuzz-' + name,
    executable(
      'fuzz-' + name,
      'fuzz/fuzz-' + name + '.c',
      link_with: fuzz_replay,
      dependencies: core_dep,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'import',
  )
endforeach

benchmark(
  'import',
  executable('benchmark-import', 'benchmark-import.c', dependencies: deck_fixtures),
  env: test_env,
  timeout: 900,
)
