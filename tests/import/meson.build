foreach name : ['folders', 'lists']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: deck_fixtures),
    kwargs: glib_test,
    suite: 'import',
  )
endforeach

fuzz_replay = static_library('fuzz-replay', 'fuzz/fuzz.c', 'fuzz/replay.c', '../formats/parts.c', dependencies: core_dep)

foreach name : ['deck', 'folder', 'h5p', 'markdown', 'number-format', 'package', 'picture', 'word-list']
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
