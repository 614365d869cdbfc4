foreach name, sources : {'sounds': ['recorder.c'], 'silence': []}
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), sources, dependencies: core_dep),
    env: test_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'sound',
    timeout: 180,
  )
endforeach
