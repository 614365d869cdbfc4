<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/decks">
    <file>decks.css</file>
    <file preprocess="xml-stripblanks">mm-bin-page.ui</file>
    <file preprocess="xml-stripblanks">mm-cover-page.ui</file>
    <file preprocess="xml-stripblanks">mm-crop-view.ui</file>
    <file preprocess="xml-stripblanks">mm-deck-page.ui</file>
    <file preprocess="xml-stripblanks">mm-library-page.ui</file>
    <file preprocess="xml-stripblanks">mm-pair-editor.ui</file>
    <file preprocess="xml-stripblanks">mm-preview-page.ui</file>
    <file preprocess="xml-stripblanks">mm-sheet-page.ui</file>
    <file preprocess="xml-stripblanks">mm-side-editor.ui</file>
  </gresource>
</gresources>
