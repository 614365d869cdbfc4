<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/decks">
    <file>decks.css</file>
    <file preprocess="xml-stripblanks">mm-bin-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-crop-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-deck-editor.ui</file>
    <file preprocess="xml-stripblanks">mm-decks-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-pair-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-side-editor.ui</file>
    <file preprocess="xml-stripblanks">mm-sides-dialog.ui</file>
  </gresource>
</gresources>
