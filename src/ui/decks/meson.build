ui_sources += files(
  'mm-bin-dialog.c',
  'mm-crop-dialog.c',
  'mm-deck-editor.c',
  'mm-deck-list.c',
  'mm-deck-rows.c',
  'mm-decks-dialog.c',
  'mm-export-flow.c',
  'mm-item-list.c',
  'mm-pair-dialog.c',
  'mm-pair-list.c',
  'mm-paste.c',
  'mm-side-editor.c',
  'mm-sides-dialog.c',
)

ui_sources += gnome.compile_resources('resources', 'decks.gresource.xml', c_name: 'mm_decks')
