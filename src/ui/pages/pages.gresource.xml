<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/pages">
    <file>pages.css</file>
    <file preprocess="xml-stripblanks">mm-play-page.ui</file>
    <file preprocess="xml-stripblanks">mm-result-page.ui</file>
    <file preprocess="xml-stripblanks">mm-start-page.ui</file>
    <file preprocess="xml-stripblanks">mm-simple-page.ui</file>
    <file preprocess="xml-stripblanks">mm-status-bar.ui</file>
  </gresource>
</gresources>
