test(
  'session',
  executable(
    'test-session',
    'main.c',
    'person.c',
    'test-any-speed.c',
    'test-ending.c',
    'test-hands.c',
    'test-losses.c',
    'test-pointer.c',
    'test-scanning.c',
    'test-sides-apart.c',
    'test-speech.c',
    'test-start.c',
    'test-switches.c',
    'test-walk.c',
    dependencies: support_dep,
  ),
  kwargs: glib_test,
  suite: 'session',
)

foreach name : ['player', 'home', 'people', 'progress']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    kwargs: glib_test,
    suite: 'session',
  )
endforeach

test(
  'kill',
  executable('test-kill', 'test-kill.c', dependencies: support_dep),
  kwargs: glib_test + {'timeout': 600},
  suite: 'long',
)
