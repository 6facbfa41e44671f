<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>stonecell.desktop</id>
  <name>Stonecell</name>
  <summary>Edit Go, Life and backgammon diagrams, and publish them on the web</summary>
  <description>
    <p>
      Stonecell edits Go diagrams, runs Conway's Life and sets up backgammon positions. It publishes them as small,
      accessible HTML and CSS, or as SVG, PNG and PDF, in a theme that anyone can write.
    </p>
  </description>
  <launchable type="desktop-id">stonecell.desktop</launchable>
  <provides>
    <binary>stonecell</binary>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-life-rle</mediatype>
    <mediatype>application/x-backgammon-xgid</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
