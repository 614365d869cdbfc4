ui_sources = []

# A folder includes only those above it.
subdir('a11y')
subdir('widgets')
subdir('board')
subdir('dialogs')
subdir('decks')
subdir('pages')
subdir('progress')
subdir('shell')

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
