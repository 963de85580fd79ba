<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.nearside.Nearside</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Nearside</name>
  <summary>Draw flowcharts, diagrams and figures of solids</summary>
  <description>
    <p>
      Nearside is a vector diagram editor for engineers who keep diagrams beside their code, and for teachers who draw
      geometry. It works offline.
    </p>
    <ul>
      <li>A click takes the nearest line</li>
      <li>Connectors stay glued, and find their way round shapes</li>
      <li>Solids can be turned, named and cut at any time</li>
      <li>Files are JSON that diffs and merges cleanly</li>
      <li>Opens files from draw.io, Excalidraw, Obsidian, Dia and GeoGebra, and exports PNG, SVG and PDF</li>
      <li>Reads, lays out and writes Mermaid and Graphviz text</li>
    </ul>
  </description>
  <launchable type="desktop-id">nearside.desktop</launchable>
  <provides>
    <binary>nearside</binary>
    <mediatype>application/x-nearside+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
