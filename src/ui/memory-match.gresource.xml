<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/memory-match">
    <file>style.css</file>
    <file alias="icons/scalable/apps/memory-match-logo.svg">icons/app.svg</file>
    <file preprocess="xml-stripblanks">decks/mm-deck-editor.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-decks-dialog.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-keep-changes.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-pair-dialog.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-pair-list.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-sheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">decks/mm-side-editor.ui</file>
    <file preprocess="xml-stripblanks">dialogs/mm-clear-history.ui</file>
    <file preprocess="xml-stripblanks">dialogs/mm-players.ui</file>
    <file preprocess="xml-stripblanks">dialogs/mm-preferences.ui</file>
    <file preprocess="xml-stripblanks">dialogs/mm-progress.ui</file>
    <file preprocess="xml-stripblanks">mm-window.ui</file>
    <file preprocess="xml-stripblanks">pages/mm-play-page.ui</file>
    <file preprocess="xml-stripblanks">pages/mm-result.ui</file>
    <file preprocess="xml-stripblanks">pages/mm-start-page.ui</file>
    <file preprocess="xml-stripblanks">pages/mm-start-row.ui</file>
    <file preprocess="xml-stripblanks">pages/mm-status-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-dialog.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-picker.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-row.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-message-bar.ui</file>
  </gresource>
</gresources>
