<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match">
    <file>style.css</file>
    <file alias="icons/scalable/apps/memory-match-logo.svg">icons/app.svg</file>
  </gresource>
  <gresource prefix="/memory-match/shell">
    <file preprocess="xml-stripblanks">mm-window.ui</file>
  </gresource>
</gresources>
