python = find_program('/usr/bin/python3', 'python3')

packaging_env = {
  'MM_APP_ID': app_id,
  'MM_VERSION': meson.project_version(),
  'MM_BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PULSE_SERVER': 'unix:' + meson.current_build_dir() / 'no-sound-server',
  'PYTHONDONTWRITEBYTECODE': '1',
}

test(
  'metadata',
  python,
  args: files('test_metadata.py'),
  env: packaging_env,
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'packaging',
)

test('folders', python, args: files('test_folders.py'), env: packaging_env, suite: 'packaging')

test(
  'released',
  python,
  args: files('test_released.py'),
  env: packaging_env,
  depends: [memory_match, compiled_schema],
  suite: 'packaging',
)

test(
  'released-commands',
  env_program,
  args: [private_display, executable('test-released-commands', 'test-released-commands.c', dependencies: stage_dep)],
  env: test_env,
  depends: compiled_schema,
  protocol: 'tap',
  suite: 'ui',
  is_parallel: false,
  timeout: 180,
)

test(
  'translations',
  python,
  args: files('test_translations.py'),
  env: packaging_env,
  depends: catalogues,
  suite: 'packaging',
)

test(
  'wayland',
  python,
  args: files('test_wayland.py'),
  env: packaging_env,
  depends: [memory_match, compiled_schema],
  suite: 'long',
  timeout: 240,
)

foreach case, suite : {'Archive': 'installs', 'Flatpak': 'flatpak'}
  test(
    case.to_lower(),
    find_program('../orca/apart'),
    args: [python.full_path(), files('test_installed.py'), case],
    env: packaging_env + {'PYTHONPATH': meson.project_source_root() / 'tests' / 'orca'},
    suite: suite,
    is_parallel: false,
    timeout: 1200,
  )
endforeach
