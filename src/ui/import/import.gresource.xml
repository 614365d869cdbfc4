<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/import">
    <file preprocess="xml-stripblanks">mm-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-import-preview.ui</file>
    <file preprocess="xml-stripblanks">mm-sheet-dialog.ui</file>
  </gresource>
</gresources>
