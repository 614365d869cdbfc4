ui_sources += files(
  'mm-chart.c',
  'mm-help.c',
  'mm-keys-dialog.c',
  'mm-leave-simple-dialog.c',
  'mm-next-game.c',
  'mm-palette-row.c',
  'mm-preferences-dialog.c',
  'mm-print-job.c',
  'mm-print.c',
  'mm-profile-editor.c',
  'mm-profiles-dialog.c',
  'mm-progress-rows.c',
  'mm-progress.c',
  'mm-seats-dialog.c',
  'mm-simple-dialog.c',
)

ui_sources += gnome.compile_resources('resources', 'dialogs.gresource.xml', c_name: 'mm_dialogs')
