ui_sources += files(
  'mm-bin-page.c',
  'mm-button-row.c',
  'mm-cover-page.c',
  'mm-crop-view.c',
  'mm-deck-grid.c',
  'mm-deck-page.c',
  'mm-decks-screen.c',
  'mm-item-list.c',
  'mm-languages-dialog.c',
  'mm-library-page.c',
  'mm-pair-editor.c',
  'mm-pair-list.c',
  'mm-paste.c',
  'mm-preview-page.c',
  'mm-sheet-page.c',
  'mm-side-card.c',
  'mm-side-editor.c',
)

ui_sources += gnome.compile_resources('resources', 'decks.gresource.xml', c_name: 'mm_decks')
