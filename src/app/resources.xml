<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/kinelab/Kinelab">
    <file>window.ui</file>
    <file>lesson/tool-bar.ui</file>
    <file>sheet/sheet-pane.ui</file>
    <file>sketch/sketch-card.ui</file>
    <file>desktop/help-window.ui</file>
    <file>learn/finish-card.ui</file>
    <file>learn/learn-panel.ui</file>
    <file>reading/problem-box.ui</file>
    <file>solve/solve-page.ui</file>
    <file>solve/answer-pane.ui</file>
    <file>tutor/hint-view.ui</file>
    <file>tutor/line-row.ui</file>
    <file>tutor/lines-view.ui</file>
    <file>practise/exercise-view.ui</file>
    <file>deck/sidebar.ui</file>
    <file>deck/exercise-dialog.ui</file>
    <file>deck/beats-dialog.ui</file>
    <file>present/speaker-window.ui</file>
    <file>export/exercise-picker.ui</file>
    <file>export/export-dialog.ui</file>
    <file>marking/mark-dialog.ui</file>
    <file>diagram/diagram-card.ui</file>
    <file>files/autosave.ui</file>
    <file>lesson/transport-bar.ui</file>
    <file>lesson/graph-menu.ui</file>
    <file>lesson/report-card.ui</file>
    <file>widgets/prompt.ui</file>
    <file>style.css</file>
    <file>style/sheet.css</file>
    <file>style/tutor.css</file>
    <file>style/solve.css</file>
    <file>style/learn.css</file>
    <file>style/practise.css</file>
    <file>style/diagram.css</file>
    <file>style/deck.css</file>
    <file>style/present.css</file>
    <file>style/export.css</file>
    <file alias="icons/scalable/apps/org.kinelab.Kinelab.svg">icons/org.kinelab.Kinelab.svg</file>
    <file alias="icons/scalable/actions/kinelab-tape-symbolic.svg">icons/kinelab-tape-symbolic.svg</file>
  </gresource>
</gresources>
