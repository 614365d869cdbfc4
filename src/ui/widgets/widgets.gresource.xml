<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/widgets">
    <file preprocess="xml-stripblanks">mm-dialog.ui</file>
    <file preprocess="xml-stripblanks">mm-message-bar.ui</file>
    <file preprocess="xml-stripblanks">mm-page-header.ui</file>
    <file preprocess="xml-stripblanks">mm-picker.ui</file>
    <file preprocess="xml-stripblanks">mm-row.ui</file>
  </gresource>
</gresources>
