packaging_env = {
  'MM_APP_ID': app_id,
  'MM_VERSION': meson.project_version(),
  'MM_BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
}

test(
  'metadata',
  find_program('python3'),
  args: files('test_metadata.py'),
  env: packaging_env,
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'packaging',
)
