<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/dialogs">
    <file>dialogs.css</file>
    <file preprocess="xml-stripblanks">mm-leave-simple-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-seat-card.ui</file>
    <file preprocess="xml-stripblanks">mm-seats-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-print.ui</file>
    <file preprocess="xml-stripblanks">mm-profile-editor.ui</file>
    <file preprocess="xml-stripblanks">mm-profiles-dialog.ui</file>
  </gresource>
</gresources>
