<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gridwalk/Gridwalk">
    <file>ui/menus.ui</file>
    <file>ui/shortcuts.ui</file>
    <file>ui/style.css</file>
    <file>ui/window.ui</file>
    <file alias="icons/scalable/apps/org.gridwalk.Gridwalk.svg">icons/org.gridwalk.Gridwalk.svg</file>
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
