shelf_dep = declare_dependency(
  link_with: static_library('shelf', 'shelf.c', dependencies: deck_fixtures),
  dependencies: deck_fixtures,
)

foreach name : ['disk', 'editing', 'library']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: shelf_dep),
    kwargs: glib_test,
    suite: 'library',
  )
endforeach
