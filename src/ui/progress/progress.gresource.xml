<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match/progress">
    <file>progress.css</file>
    <file preprocess="xml-stripblanks">mm-progress-page.ui</file>
  </gresource>
</gresources>
