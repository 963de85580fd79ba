<geogebra format="2.5">
<euclidianView><coordSystem xZero="100" yZero="200" scale="40"/><evSettings axes="false"/></euclidianView>
<construction>
<element type="point" label="0°"><coords x="0" y="0" z="0"/></element>
<element type="point" label="B"><coords x="3" y="0" z="1"/></element>
<element type="angle" label="φ"><value val="1e308"/><slider min="0°" max="360°" x="1" y="2"/></element>
<element type="numeric" label="far"><value val="1"/><slider min="-1e300" x="1e7" absoluteScreenLocation=""/></element>
<command name="Polygon"><input a0="0°" a1="B" command2="3"/><output a0="P" b1="a" a2="b" a3="c" a4="C"/></command>
<element type="polygon" label="P"/>
<element type="segment" label="a"/>
<element type="point" label="C"/>
<command name="Intersect"><input a0="a" a1="yAxis"/><output a0="O"/></command>
<element type="point" label="O"><coords x=" " y="0" z="0"/></element>
<expression label="Q" exp="(2; φ)"/>
<command name="Text"><input a0="&quot;a = &quot; + a" a1="B"/><output a0="T"/></command>
<element type="text" label="point"/>
</construction>
</geogebra>
