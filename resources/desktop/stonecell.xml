<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared database has application/x-go-sgf already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-gib">
    <comment>Tygem Go record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gib"/>
  </mime-type>
  <mime-type type="application/x-go-ngf">
    <comment>WBaduk Go record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ngf"/>
  </mime-type>
  <mime-type type="application/x-go-ugf">
    <comment>PandaNet Go record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60"><match type="string" offset="0" value="#CXRLE"/><match type="string" offset="0" value="#N "/><match type="string" offset="0" value="x = "/></magic>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60"><match type="string" offset="0" value="[M2]"/></magic>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="application/x-life-cells">
    <comment>Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60"><match type="string" offset="0" value="#Life 1.0"/><match type="string" offset="0" value="#MCell"/></magic>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <glob pattern="*.mcl"/>
  </mime-type>
  <mime-type type="application/x-backgammon-xgid">
    <comment>Backgammon position</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60"><match type="string" offset="0" value="XGID="/></magic>
    <glob pattern="*.xgid"/>
  </mime-type>
</mime-info>
