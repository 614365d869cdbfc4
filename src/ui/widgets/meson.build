ui_sources += files(
  'mm-alert.c',
  'mm-choose-files.c',
  'mm-columns.c',
  'mm-control.c',
  'mm-dialog.c',
  'mm-job-bar.c',
  'mm-key-event.c',
  'mm-label.c',
  'mm-message-bar.c',
  'mm-page-header.c',
  'mm-picker.c',
  'mm-report.c',
  'mm-row-layout.c',
  'mm-row.c',
  'mm-text-row.c',
  'mm-tile-row.c',
  'mm-tile.c',
  'mm-widget-utils.c',
)

ui_sources += gnome.compile_resources('resources', 'widgets.gresource.xml', c_name: 'mm_widgets')
