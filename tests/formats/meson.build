# A reader is tested by the pairs that its file gives, so these go through the import.
deck_fixtures = declare_dependency(
  link_with: static_library('deck-fixtures', 'fixtures.c', 'parts.c', dependencies: core_dep),
  dependencies: core_dep,
  include_directories: '.',
)

foreach name : ['anki', 'archives', 'html', 'markdown', 'number-format', 'pictures', 'word-list', 'workbooks']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: deck_fixtures),
    kwargs: glib_test,
    suite: 'formats',
  )
endforeach
