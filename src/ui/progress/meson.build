ui_sources += files(
  'mm-chart.c',
  'mm-panels.c',
  'mm-progress-page.c',
  'mm-progress-views.c',
)

ui_sources += gnome.compile_resources('resources', 'progress.gresource.xml', c_name: 'mm_progress')
