python = find_program('/usr/bin/python3', 'python3')

packaging_env = {
  'MM_APP_ID': app_id,
  'MM_VERSION': meson.project_version(),
  'MM_BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

test(
  'metadata',
  python,
  args: files('test_metadata.py'),
  env: packaging_env,
  depends: [desktop_file, metainfo_file, mime_file],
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
