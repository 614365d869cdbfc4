ui_sources += files(
  'mm-chooser.c',
  'mm-cover-row.c',
  'mm-extras-row.c',
  'mm-finale.c',
  'mm-page.c',
  'mm-pips.c',
  'mm-play-page.c',
  'mm-profile-switch.c',
  'mm-result.c',
  'mm-scores.c',
  'mm-size-row.c',
  'mm-start-page.c',
  'mm-status-bar.c',
  'mm-tile-row.c',
  'mm-tile.c',
)

ui_sources += gnome.compile_resources('resources', 'pages.gresource.xml', c_name: 'mm_pages')
