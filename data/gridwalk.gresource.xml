<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Where the icon theme looks already. gw_application_new() says why it is given no other place. -->
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file alias="org.gridwalk.Gridwalk.svg">icons/org.gridwalk.Gridwalk.svg</file>
  </gresource>
  <gresource prefix="/org/gridwalk/Gridwalk">
    <file>ui/activity.ui</file>
    <file>ui/case-list.ui</file>
    <file>ui/document-view.ui</file>
    <file>ui/export-dialog.ui</file>
    <file>ui/grade-dialog.ui</file>
    <file>ui/grade-table.ui</file>
    <file>ui/judge-pane.ui</file>
    <file>ui/menus.ui</file>
    <file>ui/navigation-controls.ui</file>
    <file>ui/navigation-game.ui</file>
    <file>ui/notes-pane.ui</file>
    <file>ui/page.ui</file>
    <file>ui/panel.ui</file>
    <file>ui/piece-list.ui</file>
    <file>ui/playback-bar.ui</file>
    <file>ui/problem-editor.ui</file>
    <file>ui/proof-dialog.ui</file>
    <file>ui/report-view.ui</file>
    <file>ui/results.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/solution-options.ui</file>
    <file>ui/solution-pane.ui</file>
    <file>ui/source-editor.ui</file>
    <file>ui/stage-bar.ui</file>
    <file>ui/status-line.ui</file>
    <file>ui/style.css</file>
    <file>ui/table.ui</file>
    <file>ui/toolbar.ui</file>
    <file>ui/variables.ui</file>
    <file>ui/verdict.ui</file>
    <file>ui/where-view.ui</file>
    <file>ui/window.ui</file>
    <file>examples/beer-detour.txt</file>
    <file>examples/beer-last-metre.txt</file>
    <file>examples/beer-sample.txt</file>
    <file>examples/beer-town.txt</file>
    <file>examples/knight-chessboard.txt</file>
    <file>examples/knight-corner.txt</file>
    <file>examples/knight-sample.txt</file>
    <file>examples/knight-through-a-target.txt</file>
    <file>examples/knight-unreachable.txt</file>
    <file>examples/navigation-island.gridwalk</file>
    <file>examples/navigation-sample-1.txt</file>
    <file>examples/navigation-sample-2.txt</file>
    <file>examples/navigation-two-tens.txt</file>
  </gresource>
</gresources>
