ui_sources += files(
  'mm-emblem.c',
  'mm-play-page.c',
  'mm-result.c',
  'mm-start-page.c',
  'mm-start-row.c',
  'mm-status-bar.c',
)

ui_sources += gnome.compile_resources('resources', 'pages.gresource.xml', c_name: 'mm_pages')
