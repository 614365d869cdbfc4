benchmark(
  'game',
  orca_python,
  args: [
    files('benchmark.py'),
    memory_match,
    executable('empty-window', 'empty-window.c', dependencies: dependency('libadwaita-1')),
    shared_module('frames', 'frames.c', dependencies: dependency('gtk4')),
    executable('board', 'board.c', 'times.c', dependencies: stage_dep),
    executable('pictures', 'pictures.c', 'times.c', dependencies: support_dep),
    executable('paper', 'paper.c', dependencies: core_dep),
  ],
  env: orca_env + {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  depends: compiled_schema,
  verbose: true,
  timeout: 1800,
)
