<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwalk">
    <comment>Gridwalk scenario</comment>
    <comment xml:lang="ko">Gridwalk 시나리오</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.gridwalk.Gridwalk"/>
    <glob pattern="*.gridwalk"/>
    <glob pattern="*.marks"/>
    <magic>
      <match type="string" offset="0" value="[Gridwalk marks]\n"/>
      <match type="string" offset="0" value="gridwalk 1\n"/>
      <match type="string" offset="0" value="gridwalk 2\n"/>
    </magic>
  </mime-type>
</mime-info>
