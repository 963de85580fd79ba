<geogebra format="5.0"><construction>
<element type="point" label="A"><labelMode val="3"/><caption val="$\vec{%n}$"/><coords x="0.5" y="1" z="1"/></element>
<expression label="f" exp="f(x) = sqrt(x) / 2"/><element type="function" label="f"/>
<expression label="t" exp='"\text{if $x$ is } " + FractionText[x(A)] + " \\ \Large \red{f(x)} = " + LaTeX[f]'/>
<element type="text" label="t"><isLaTeX val="true"/><startPoint x="2" y="3" z="1"/></element>
</construction></geogebra>
