foreach name : ['narration', 'result-words']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    kwargs: glib_test,
    suite: 'speech',
  )
endforeach
