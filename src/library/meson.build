core_sources += files(
  'mm-checkout.c',
  'mm-deck-edit.c',
  'mm-deck-folder.c',
  'mm-deck-item.c',
  'mm-library.c',
  'mm-pair-form.c',
  'mm-shelving.c',
)
