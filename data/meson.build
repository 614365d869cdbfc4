app_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema = configure_file(
  input: 'memory-match.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# Lets the program and its tests run from the build tree.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'
screenshot_dir = get_option('prefix') / datadir / meson.project_name() / 'screenshots'

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(
    input: 'memory-match.desktop.in.in',
    output: '@BASENAME@',
    configuration: app_config,
  ),
  output: app_id + '.desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'memory-match.metainfo.xml.in.in',
    output: '@BASENAME@',
    configuration: app_config + {'SCREENSHOT_DIR': screenshot_dir},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: 'memory-match.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_data(
  'icons/app.svg',
  'icons/app-symbolic.svg',
  rename: ['scalable/apps' / app_id + '.svg', 'symbolic/apps' / app_id + '-symbolic.svg'],
  install_dir: datadir / 'icons' / 'hicolor',
)

install_subdir('../docs/screenshots', install_dir: screenshot_dir, strip_directory: true)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
