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
test_env.set('SPEECHD_ADDRESS', 'unix_socket:' + meson.current_build_dir() / 'no-speech-server')
test_env.set('SPEECHD_CMD', 'false')
test_env.set('GST_REGISTRY', meson.current_build_dir() / 'gstreamer-registry')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')
test_env.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
)

# A setup names the suites that it leaves out. Those run when they are asked for by name.
builds = ['installs', 'flatpak']
add_test_setup('default', exclude_suites: builds + ['long', 'recording', 'editor', 'hard'], is_default: true)
add_test_setup('sanitizers', exclude_suites: builds + ['long', 'packaging', 'orca', 'hard'], timeout_multiplier: 3)
add_test_setup('desktop', exclude_suites: builds + ['long', 'recording'])

glib_test = {'env': test_env, 'depends': compiled_schema, 'protocol': 'tap', 'timeout': 180}

subdir('support')

# One suite for each folder of src/.
subdir('game')
subdir('round')
subdir('sound')
subdir('formats')
subdir('import')
subdir('library')
subdir('store')
subdir('speech')
subdir('render')
subdir('session')
subdir('ui')

# The whole program, from outside.
subdir('packaging')
subdir('orca')
subdir('benchmark')
