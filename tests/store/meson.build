foreach name : ['samples', 'store', 'trend']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    kwargs: glib_test,
    suite: 'store',
  )
endforeach
