ui_sources += files(
  'mm-help.c',
  'mm-key-rows.c',
  'mm-keycaps.c',
  'mm-leave-simple-dialog.c',
  'mm-preference-tiles.c',
  'mm-preferences-dialog.c',
  'mm-print-job.c',
  'mm-print.c',
  'mm-profile-editor.c',
  'mm-profiles-dialog.c',
  'mm-sample.c',
  'mm-seat-card.c',
  'mm-seats-dialog.c',
  'mm-simple-dialog.c',
)

ui_sources += gnome.compile_resources('resources', 'dialogs.gresource.xml', c_name: 'mm_dialogs')
