<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nearside+json">
    <comment>Nearside diagram</comment>
    <comment xml:lang="ru">Диаграмма Nearside</comment>
    <comment xml:lang="zh_CN">Nearside 图表</comment>
    <sub-class-of type="application/json"/>
    <icon name="nearside"/>
    <glob pattern="*.nearside.json" weight="60"/>
    <magic>
      <match type="string" offset="1:16" value='"format": "nearside"'/>
    </magic>
  </mime-type>
  <!-- The shared database lacks these. -->
  <mime-type type="application/vnd.jgraph.mxfile">
    <comment>draw.io diagram</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.drawio"/>
  </mime-type>
  <mime-type type="application/vnd.excalidraw+json">
    <comment>Excalidraw drawing</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.excalidraw"/>
  </mime-type>
  <mime-type type="text/vnd.mermaid">
    <comment>Mermaid diagram</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mmd"/>
    <glob pattern="*.mermaid"/>
  </mime-type>
  <mime-type type="application/vnd.geogebra.file">
    <comment>GeoGebra file</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.ggb"/>
  </mime-type>
  <mime-type type="text/x-nearside-script">
    <comment>Construction script</comment>
    <comment xml:lang="ru">Сценарий построения</comment>
    <comment xml:lang="zh_CN">作图脚本</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.geo" weight="40"/>
  </mime-type>
</mime-info>
