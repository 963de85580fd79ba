# Later names, settings, marks and axes.
M = Midpoint(A, B)
A(1; 2,5)
B = (6, 0)
n = Slider(3, 8, 1)
SetValue(n, 5)
p = Polygon(A, B, 4)
c = circle[M, √3]
Tangent(B, c)
Intersect(c, p)
α = ∠ABM
s = AB
SetDecoration(s, 2)
SetColor(c, "#ff000080")
SetFilling(c, 0.2)
SetCaption(M, "say ""x""")
SetLabelOffset(A, -0.3, 0.2)
Triangle(3, 60°, 4)
Text("area " + Area(p), M)
k = Axes(-3, 3, -2, 4, 2, 1)
ShowGrid(k, true)
f(x) = n sin x + 1/x
P = Point(f, 0.7)
Integral(f, 1, 2)
Curve(cos t, sin 2t, t, 0, 2π)
Interval(NumberLine(0, 5) in (0, -4), 1, ∞, false, true)
