# A display and a bus of the test's own. The tools are looked for when a test runs, so that the
# game builds without them.
env_program = find_program('env')
private_display = [
  'GTK_A11Y=test',
  'GDK_BACKEND=x11',
  'GSK_RENDERER=cairo',
  # Mesa leaks as GTK probes it.
  dependency('gtk4').version().version_compare('< 4.16') ? 'GDK_DEBUG=gl-disable' : 'GDK_DISABLE=gl',
  'ADW_DISABLE_PORTAL=1',
  'XDG_DATA_HOME=' + meson.current_build_dir(),
  'DBUS_SESSION_BUS_ADDRESS=disabled:',
  'xvfb-run',
  '--auto-servernum',
  '--server-args=-screen 0 1920x1200x24',
]

stage_dep = declare_dependency(
  link_with: static_library('stage', 'stage.c', 'windows.c', dependencies: ui_dep.partial_dependency(compile_args: true, includes: true)),
  dependencies: [ui_dep, support_dep, pixels_dep],
  include_directories: '.',
)

foreach name : ['decks', 'dialogs', 'window', 'preferences', 'print', 'print-portal', 'pages', 'players']
  test(
    name,
    env_program,
    args: [private_display, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: stage_dep)],
    env: test_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'ui',
    is_parallel: false,
    timeout: 180,
  )
endforeach

# These reach past GTK to the display.
x11_deps = [stage_dep, dependency('gtk4-x11'), dependency('cairo-xlib')]
foreach name : ['repaint', 'walk']
  test(
    name,
    env_program,
    args: [private_display, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: x11_deps)],
    env: test_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'ui',
    is_parallel: false,
    timeout: 400,
  )
endforeach

benchmark(
  'decks',
  env_program,
  args: [private_display, executable('benchmark-decks', 'benchmark-decks.c', dependencies: stage_dep)],
  env: test_env,
  depends: compiled_schema,
  timeout: 600,
)

benchmark(
  'progress',
  env_program,
  args: [private_display, executable('benchmark-progress', 'benchmark-progress.c', dependencies: stage_dep)],
  env: test_env,
  depends: compiled_schema,
  timeout: 600,
)
