ui_sources += files(
  'mm-caption.c',
  'mm-cover-row.c',
  'mm-days.c',
  'mm-extras-row.c',
  'mm-page.c',
  'mm-pips.c',
  'mm-play-page.c',
  'mm-result-page.c',
  'mm-scores.c',
  'mm-simple-page.c',
  'mm-size-row.c',
  'mm-start-page.c',
  'mm-status-bar.c',
)

ui_sources += gnome.compile_resources('resources', 'pages.gresource.xml', c_name: 'mm_pages')
