test(
  'session',
  executable(
    'test-session',
    'main.c',
    'player.c',
    'test-any-speed.c',
    'test-hands.c',
    'test-scanning.c',
    'test-speech.c',
    dependencies: support_dep,
  ),
  kwargs: glib_test,
  suite: 'session',
)

foreach name : ['offer', 'dealer', 'home', 'progress']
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
