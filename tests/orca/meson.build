# Debian's own Python is the one that has pyatspi.
orca_python = find_program('/usr/bin/python3', 'python3')
apart = find_program('apart')

orca_env = {
  'MM_PROGRAM': memory_match.full_path(),
  'MM_APP_ID': app_id,
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PULSE_SERVER': 'unix:' + meson.current_build_dir() / 'no-sound-server',
  'SPEECHD_CMD': 'false',
  'GST_REGISTRY': meson.current_build_dir() / 'gstreamer-registry',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONWARNINGS': 'ignore::ImportWarning,ignore::ResourceWarning',
}

foreach name, case : {
  'win': ['orca', 'test_win.py'],
  'launch': ['orca', 'test_launch.py'],
  'start': ['orca', 'test_start.py'],
  'board': ['orca', 'test_board.py'],
  'controls': ['orca', 'test_controls.py'],
  'tree': ['tree', 'test_tree.py'],
  'speed': ['orca', 'test_speed.py'],
  'switch': ['orca', 'test_switch.py', 'WithOrca'],
  'switch-read-aloud': ['orca', 'test_switch.py', 'WithReadAloud'],
  'together': ['orca', 'test_together.py'],
  'decks': ['editor', 'test_decks.py'],
  'speed-long': ['hard', 'test_speed.py', 'Long'],
}
  alone = name.startswith('speed') # an Orca that is kept waiting loses names
  priority = name in ['controls', 'decks', 'switch', 'win'] ? 2 : 1
  test(
    name,
    apart,
    args: [orca_python.full_path(), files(case[1]), case.get(2, [])],
    env: orca_env,
    depends: [memory_match, compiled_schema],
    suite: case[0],
    # The slowest start first, and those that run alone come last, so that they hold up no other.
    priority: alone ? -1 : priority,
    is_parallel: not alone,
    timeout: 900,
  )
endforeach
