ui_sources = files(
  'board/mm-board-keys.c',
  'board/mm-board.c',
  'board/mm-canvas.c',
  'board/mm-card-art.c',
  'board/mm-card-grid.c',
  'board/mm-face-art.c',
  'board/mm-painter.c',
  'board/mm-palette.c',
  'board/mm-voice.c',
  'dialogs/mm-chart.c',
  'dialogs/mm-help.c',
  'dialogs/mm-next-game.c',
  'dialogs/mm-players.c',
  'dialogs/mm-preferences.c',
  'dialogs/mm-progress.c',
  'mm-application.c',
  'mm-attention.c',
  'mm-compat.c',
  'mm-host-reader.c',
  'mm-keys.c',
  'mm-window-actions.c',
  'mm-window-keys.c',
  'mm-window.c',
  'pages/mm-emblem.c',
  'pages/mm-play-page.c',
  'pages/mm-result.c',
  'pages/mm-start-page.c',
  'pages/mm-start-row.c',
  'pages/mm-status-bar.c',
  'widgets/mm-announcer.c',
  'widgets/mm-dialog.c',
  'widgets/mm-first-focus.c',
  'widgets/mm-picker.c',
  'widgets/mm-row.c',
  'widgets/mm-split.c',
  'widgets/mm-message-bar.c',
)

subdir('decks')

ui_sources += gnome.compile_resources(
  'mm-resources',
  'memory-match.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'mm',
)

ui_libraries = [
  core_dep,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Linked whole, or the resources, which nothing calls, would be left out.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: ui_libraries),
  dependencies: ui_libraries,
)
