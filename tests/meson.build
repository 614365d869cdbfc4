test_env = environment()
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
test_env.set('GIO_USE_VFS', 'local')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
# No test plays through the speakers of the machine that runs it.
test_env.set('PULSE_SERVER', 'unix:' + meson.current_build_dir() / 'no-sound-server')
test_env.set('GST_REGISTRY', meson.current_build_dir() / 'gstreamer-registry')

# These suites run only when they are asked for by name.
add_test_setup('default', exclude_suites: ['long', 'installs', 'flatpak'], is_default: true)

subdir('unit')
subdir('widgets')
subdir('decks')
subdir('sound')
subdir('packaging')
subdir('orca')
subdir('benchmark')
