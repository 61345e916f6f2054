<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.gridwalk.Gridwalk" path="/org/gridwalk/Gridwalk/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
    </key>
    <key name="page" type="s">
      <default>''</default>
      <summary>The id of the problem whose page was in front</summary>
    </key>
    <key name="side-pane" type="s">
      <default>''</default>
      <summary>The pane beside the board: problem, solution, or empty for none</summary>
    </key>
    <key name="panel" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="panel-beside-pane" type="b">
      <default>false</default>
      <summary>Whether the side panel is shown while a pane is open</summary>
    </key>
    <key name="code-on-stage" type="b">
      <default>false</default>
      <summary>Whether a presentation shows the source</summary>
    </key>
    <key name="wrap-lines" type="b">
      <default>true</default>
      <summary>Whether the editor wraps long lines</summary>
    </key>
    <key name="code-size" type="i">
      <range min="50" max="300"/>
      <default>100</default>
      <summary>The editor's text, in per cent</summary>
    </key>
    <key name="language" type="s">
      <choices>
        <choice value="system"/>
        <choice value="en"/>
        <choice value="ko"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
    </key>
    <key name="layers" type="a{sv}">
      <default>{}</default>
      <summary>For each problem's id, the keywords of the layers that are shown</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs, the newest first</summary>
    </key>
  </schema>
</schemalist>
