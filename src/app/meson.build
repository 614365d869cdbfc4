core_sources += files(
  'mm-command-line.c',
  'mm-deck-commands.c',
  'mm-paths.c',
)
