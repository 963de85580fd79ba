#include "core/plane/spelling.h"
#include "tests/plane/sheet.h"

#include <set>

using namespace nearside;
using namespace nearside::testing;

namespace {

constexpr double pi = std::numbers::pi;
const double root2 = std::sqrt(2.0);
const double root3 = std::sqrt(3.0);
const double root5 = std::sqrt(5.0);

/// ABC has a right angle at A, and sides of 3, 4 and 5.
GeometrySheet givenFigure()
{
    return GeometrySheet({"A = (1, 1)", "B = (5, 1)", "C = (1, 4)", "O = (0, 0)", "s = Segment(A, B)", "g = Line(B, C)",
                          "c = Circle(O, 5)", "v = Vector(A, C)", "t = Polygon(A, B, C)", "f(x) = x^2 - 1",
                          "k = Ellipse((-3, 0), (3, 0), 5)", "r = Curve(2cos(u), sin(u), u, 0, 2π)"});
}

struct PointCase {
    const char* term;
    Point expected;
};

const std::vector<PointCase> pointCases{
    {"Point(s, 0.25)", {2, 1}},
    {"Point(c, 0.75)", {0, 5}},
    {"Point(t, 0.5)", {3, 2.5}},
    {"Point(Ray(A, B), 0.75)", {13, 1}},
    {"Point(Line(A, B), 0.25)", {-3, 1}},
    {"Point(f, 0.875)", {3, 8}},
    {"Point(A, v)", {1, 4}},
    {"PolarPoint(2, 60°)", {1, root3}},
    {"Midpoint(B, C)", {3, 2.5}},
    {"Midpoint(s)", {3, 1}},
    {"Divide(A, B, 1, 3)", {2, 1}},
    {"Divide(A, B, 2, -1)", {9, 1}},
    {"Center(Circle(A, B, C))", {3, 2.5}},
    {"Center(Incircle(A, B, C))", {2, 2}},
    {"Center(Ellipse(A, B, C))", {3, 1}},
    {"Intersect(g, xAxis)", {19.0 / 3, 0}},
    {"Intersect(g, yAxis)", {0, 4.75}},
    {"Intersect(Line((0, 3), (1, 3)), c, 1)", {-4, 3}},
    {"Intersect(c, Line((0, 3), (1, 3)), 2)", {4, 3}},
    {"Intersect(c, Circle((8, 0), 5), 1)", {4, 3}},
    {"Intersect(c, Circle((8, 0), 5), 2)", {4, -3}},
    {"Intersect(c, Circle((8, 0), 3))", {5, 0}},
    {"Intersect(c, Circle((8, 0), 5), (0, -9))", {4, -3}},
    {"IntersectOther(c, Line((3, 4), O), (3, 4))", {-3, -4}},
    {"Intersect(k, yAxis, 2)", {0, 4}},
    {"Intersect(k, Circle(O, √20.5), 1)", {5 / root2, 4 / root2}},
    {"Intersect(t, Line(O, A), 2)", {19.0 / 7, 19.0 / 7}},
    {"Intersect(f, xAxis, 1)", {-1, 0}},
    {"Intersect(f, x + 1, 2)", {2, 3}},
    {"Intersect(f, x + 1, 0, 5)", {2, 3}},
    {"Intersect(f, Circle(O, √13), 2)", {2, 3}},
    {"Intersect(f, Line((0, -1), (1, -1)))", {0, -1}},
    {"Intersect(sqrt(x), xAxis)", {0, 0}},
    {"Intersect(1/x, x, 2)", {1, 1}},
    {"Intersect(x - 200, xAxis)", {200, 0}},
    {"Intersect(sin(x), xAxis, 1)", {-3 * pi, 0}},
    {"Intersect(r, yAxis, 2)", {0, -1}},
    {"Intersect(r, Curve(u + 1, u + √3/2, u, -1, 1))", {1, root3 / 2}},
    {"IntersectAlong(sin(x), xAxis, 100, 1)", {32 * pi, 0}},
    {"Intersect(sin(x), xAxis, (31, 0))", {10 * pi, 0}},
    {"Intersect(sin(x), Segment((12, 0), (13, 0)))", {4 * pi, 0}},
    {"Intersect(sin(x), Line((7π, 0), (7π + 1, 2)))", {7 * pi, 0}},
    {"Intersect(y = x + 3, y = 2x + 1)", {2, 5}},
    {"Intersect(r, Curve(0, u, u, -2, 2), 4, 0)", {0, -1}},
    {"Reflect(A, Vector((3, 4)))", {5, 7}},
    {"Reflect(C, x)", {4, 1}},
    {"Point(Arc(c, 0, π), 0.5)", {0, 5}},
    {"ClosestPoint(g, A)", {1 + 36.0 / 25, 1 + 48.0 / 25}},
    {"ClosestPoint(s, (9, 9))", {5, 1}},
    {"ClosestPoint(c, (6, 8))", {3, 4}},
    {"ClosestPoint(x^2, (3, 0))", {1, 1}},
    {"Vertex(t, 3)", {1, 4}},
    {"Vertex(Polygon(A, B, 4), 3)", {5, 5}},
    {"Vertex(Polygon(O, (1, 0), 6), 5)", {0, root3}},
    {"Midpoint(Side(t, 3))", {1, 2.5}},
    {"Centroid(t)", {7.0 / 3, 2}},
    {"Centroid(Polygon(O, (6, 0), (3, 3), (0, 3)))", {7.0 / 3, 4.0 / 3}},
    {"TriangleCenter(O, (14, 0), (5, 12), 1)", {6, 4}},
    {"TriangleCenter(O, (14, 0), (5, 12), 2)", {19.0 / 3, 4}},
    {"TriangleCenter(O, (14, 0), (5, 12), 3)", {7, 33.0 / 8}},
    {"TriangleCenter(O, (14, 0), (5, 12), 4)", {5, 15.0 / 4}},
    {"TriangleCenter((5, 12), (14, 0), O, 4)", {5, 15.0 / 4}},
    {"CornerBySides(A, B, 3, 5)", {1, 4}},
    {"CornerByAngles(A, B, 45°, 45°)", {3, 3}},
    {"CornerBySideAndAngle(A, B, 90°, 3)", {1, 4}},
    {"Intersect(PerpendicularLine(B, s), xAxis)", {5, 0}},
    {"Intersect(PerpendicularBisector(A, B), PerpendicularBisector(Segment(A, C)))", {3, 2.5}},
    {"Intersect(AngleBisector(B, A, C), g)", {19.0 / 7, 19.0 / 7}},
    {"Intersect(AngleBisector(s, v, 2), xAxis)", {2, 0}},
    {"Intersect(Line(O, g), Line(A, B))", {-4.0 / 3, 1}},
    {"Intersect(Ray(A, v), g)", {1, 4}},
    {"Point(Semicircle(A, B), 0.5)", {3, 3}},
    {"Point(CircularArc(O, (2, 0), (0, -7)), 0.5)", {-root2, root2}},
    {"Point(CircumcircularArc((1, 0), (0, -1), (0, 1)), 1/3)", {0, -1}},
    {"Point(Arc(k, (1, 0), (0, 1)), 1)", {0, 4}},
    {"Intersect(Tangent((25/3, 0), c, 1), c)", {3, 4}},
    {"Intersect(Tangent((25/3, 0), c, 2), c)", {3, -4}},
    {"Intersect(Tangent((3, 4), c), xAxis)", {25.0 / 3, 0}},
    {"Intersect(Tangent(xAxis, k), yAxis)", {0, 4}},
    {"Intersect(Tangent(c, Circle((10, 0), 1)), xAxis)", {12.5, 0}},
    {"Intersect(Tangent(c, Circle((12, 0), 1), 3), xAxis)", {10, 0}},
    {"Intersect(Tangent(2, f), yAxis)", {0, -5}},
    {"Intersect(Tangent((1, √3/2), r), xAxis)", {4, 0}},
    {"Reflect(C, Line(O, A))", {4, 1}},
    {"Reflect(C, B)", {9, -2}},
    {"Reflect((1, 0), c)", {25, 0}},
    {"Rotate(B, 90°, A)", {1, 5}},
    {"Rotate(B, π)", {-5, -1}},
    {"Translate(B, v)", {5, 4}},
    {"Translate(B, C - A)", {5, 4}},
    {"Dilate(B, -0.5, A)", {-1, 1}},
    {"Dilate(B, 2)", {10, 2}},
    {"Center(Reflect(Incircle(A, B, C), s))", {2, 0}},
    {"Point(Reflect(Semicircle(A, B), s), 0.5)", {3, -1}},
    {"Vertex(Rotate(t, 180°, A), 2)", {-3, 1}},
    {"Intersect(Reflect(x^2, Line(O, A)), Line((0, 3), (1, 3)))", {9, 3}},
    {"Point(Polyline(A, B, C), 0.75)", {3, 2.5}},
    {"r(π/2)", {0, 1}},
    {"(A + B) / 2", {3, 1}},
    {"A + 2v - (1, 0)", {0, 7}},
    {"-A + 3UnitVector(s)", {2, -1}},
    {"(x(B), y(C))", {5, 4}},
    {"(1, 2) in (3, 4)", {4, 6}},
    {"(1, 2) in Axes(-1, 1, -1, 1, 2, 3)", {2, 6}},
    {"(1, 0) in NumberLine(0, 5, 2)", {2, 0}},
};

struct NumberCase {
    const char* term;
    double expected;
};

const std::vector<NumberCase> numberCases{
    {"Distance(B, C)", 5},
    {"Distance(A, g)", 2.4},
    {"Distance(A, c)", 5 - root2},
    {"Distance(s, xAxis)", 1},
    {"Length(s)", 4},
    {"Length(v)", 3},
    {"Length(Segment(A, 2.5))", 2.5},
    {"Length(Vector((3, 4)))", 5},
    {"Length(Semicircle(A, B))", 2 * pi},
    {"Length(x^2, 0, 1)", root5 / 2 + std::asinh(2.0) / 4},
    {"Perimeter(t)", 12},
    {"Perimeter(c)", 10 * pi},
    {"Radius(Circle(A, B))", 4},
    {"Radius(Circle(A, Segment(B, C)))", 5},
    {"Radius(Incircle(A, B, C))", 1},
    {"Radius(Dilate(c, -2, A))", 10},
    {"Angle(B, A, C)", pi / 2},
    {"Angle(C, A, B)", 3 * pi / 2},
    {"InteriorAngle(C, A, B)", pi / 2},
    {"Angle(s, g)", pi - std::atan(0.75)},
    {"Angle(v)", pi / 2},
    {"Angle(A)", pi / 4},
    {"Angle(Polygon(C, B, A), 2)", std::atan(0.75)},
    {"Angle(B, A, 40°)", pi * 2 / 9},
    {"Area(t)", 6},
    {"Area(C, B, A)", 6},
    {"Area(c)", 25 * pi},
    {"Area(k)", 20 * pi},
    {"Area(Ellipse(A, B, C))", 4 * std::sqrt(12.0) * pi},
    {"Area(CircularSector(A, B, C))", 4 * pi},
    {"Area(CircumcircularSector(B, A, C))", 25 * pi / 8},
    {"Area(Sector(c, (1, 0), (-1, 0)))", 25 * pi / 2},
    {"Area(Dilate(t, 3))", 54},
    {"Region(Semicircle(A, B), s)", 2 * pi},
    {"Region(CircularArc(O, (1, 0), (0, 1)), A)", 1 - pi / 4},
    {"Region(Semicircle(B, C), CircularArc(Midpoint(B, C), B, C))", 25 * pi / 4},
    {"Integral(f, -1, 1)", -4.0 / 3},
    {"Integral(sqrt(x), 0, 4)", 16.0 / 3},
    {"IntegralBetween(x + 1, f, -1, 2)", 4.5},
    {"Area(sin(x), 0, 0, 2π)", 4},
    {"Slope(g)", -0.75},
    {"Slope(Tangent((3, 0), f))", 6},
    {"Slope(Line(2x + 1))", 2},
    {"Distance(Vector((1, 0)), Vector((4, 4)))", 5},
    {"Distance(y = x + 3, y = x + 1)", root2},
    {"Slope(3x - 1)", 3},
    {"g(5)", 1},
    {"Area(Line((0, 1), (1, 2)), f, -1, 2)", 4.5},
    {"Slope(Tangent(1, Reflect(f, xAxis)))", -2},
    {"Integral(Dilate(Function(x^2, 0, 1), -2), -2, 0)", -4.0 / 3},
    {"nroot(-32, 5) + (-8)^(2/3)", 2},
    {"f(3)", 8},
    {"ValueAt(f(f(x)), 2)", 8},
    {"ValueAt(Translate(f, v), 2)", 6},
    {"ValueAt(Function(2x, 0, 5), 5)", 10},
    {"v * (2, 2) + s / 2 + t", 14},
    {"Brace(B, C)", 5},
    {"Ticks(s)", 4},
    {"Arrows(A, C)", 3},
    {"sqrt(2) + cbrt(27) + abs(-1) + sgn(-3) + floor(1.5) + ceil(1.5) + round(2.5)", root2 + 9},
    {"exp(ln(2)) + lg(100) + ld(8) + log(e) + log(3, 81)", 12},
    {"sin(30°) + cos(60°) + tan(45°) + cot(45°) + sec(60°) + csc(30°)", 7},
    {"asin(1) + acos(0) + atan(1) + atan2(1, -1)", 2 * pi},
    {"cosh(2)^2 - sinh(2)^2 + tanh(0)", 1},
    {"Min(1, 2) + Max(1, 2) + Mod(-1, 3) + (-8)^(1/3)", 3},
};

void addCommandsOf(const plane::Term& term, std::set<std::string>& commands)
{
    commands.insert(term.word);
    for (const plane::Term& argument : term.arguments)
        addCommandsOf(argument, commands);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    const GeometrySheet given_ = givenFigure();

private slots:
    void eachPointIsWhereItsFormulaSays()
    {
        for (const auto& [term, expected] : pointCases) {
            const Point found = given_.point(term);
            QVERIFY2(found.near(expected, 1e-7),
                     qPrintable(QString("%1 is (%2, %3)").arg(term).arg(found.x).arg(found.y)));
        }
    }

    void eachNumberIsWhatItsFormulaSays()
    {
        for (const auto& [term, expected] : numberCases) {
            const double found = given_.number(term);
            QVERIFY2(std::abs(found - expected) < 1e-8,
                     qPrintable(QString("%1 is %2").arg(term).arg(found, 0, 'g', 12)));
        }
    }

    void textsAndIntervalsHoldTheirValues()
    {
        QCOMPARE(plane::textOf(given_.value("Text(\"BC = \" + Distance(B, C) / 3 + \", \" + Angle(s, g), A)"), 1),
                 "BC = 1.7, 143.1°");
        QCOMPARE(given_.value("Text(B, A)").as<plane::Words>()->place, std::optional(given_.point("A")));
        QCOMPARE(plane::textOf(given_.value("FractionText(22 / 7)"), 1), "\\frac{22}{7}");
        using enum plane::Interval::Bound;
        QVERIFY(*given_.value("Interval(NumberLine(-2, 4), 1, ∞, false, true)").as<plane::Interval>() ==
                (plane::Interval{{{1, 0}, {4, 0}}, {Open, Endless}}));
    }

    void noCommandGoesWithoutACase()
    {
        std::set<std::string> tested{"Text", "FractionText", "Interval", "Slider",
                                     "Triangle"}; // They have functions of their own.
        Workbench bench(given_.scene);
        for (const PointCase& each : pointCases)
            addCommandsOf(plane::parseTerm(each.term, bench.scope()).term, tested);
        for (const NumberCase& each : numberCases)
            addCommandsOf(plane::parseTerm(each.term, bench.scope()).term, tested);
        for (const plane::Usage& usage : plane::usages())
            QVERIFY2(tested.contains(std::string(usage.command)), usage.command.data());
    }

    void whatCannotBeBuiltIsUndefinedAndKeepsItsSort()
    {
        for (const char* term : {"Intersect(s, xAxis)",
                                 "Intersect(s, yAxis)",
                                 "Intersect(c, Circle(O, 2))",
                                 "Intersect(f, f)",
                                 "Intersect(1/x, xAxis)",
                                 "Intersect(tan(x), yAxis, 2)",
                                 "Intersect(exp(x), xAxis)",
                                 "Intersect(c, g, 3)",
                                 "Center(Circle(O, A, (2, 2)))",
                                 "Center(Circle(A, -1))",
                                 "Center(Ellipse(A, B, 1))",
                                 "Point(Line(A, A))",
                                 "Point(Tangent(A, c))",
                                 "CornerBySides(A, B, 1, 1)",
                                 "(1/0, 0)",
                                 "(sqrt(-1), 0)",
                                 "(Slope(v), 0)",
                                 "(Slope(f), 0)",
                                 "(Area(Polyline(A, B, C)), 0)",
                                 "(Angle(A, A, B), 0)",
                                 "(Integral(1/x^2, -1, 1), 0)",
                                 "Divide(A, B, 1, -1)",
                                 "(1e300, 0)",
                                 "(ValueAt(Function(x, 0, 1) + 1, 2), 0)",
                                 "TriangleCenter(A, B, C, 9)",
                                 "Vertex(t, 1e99)"})
            QVERIFY2(given_.value(term) == plane::Value{plane::Sort::Point}, term);
    }

    void everyValueCanBeWrittenWithNoInputs()
    {
        for (const char* term : {"A", "s", "g", "c", "v", "t", "k", "Ray(A, C)", "Rotate(k, 1, A)",
                                 "Reflect(Semicircle(A, B), g)", "Sector(k, A, B)", "Translate(f, (1, 2))",
                                 "Rotate(r, 1, B)", "Polygon(A, 90°, B, C)", "x^2 in Axes(0, 1, 0, 1, 2, 3)"}) {
            const plane::Value value = given_.value(term);
            const std::string literal = plane::spelled(plane::literalOf(value).value());
            QCOMPARE(given_.value(literal).sort, value.sort);
            const std::string probe =
                value.sort == plane::Sort::Point ? "Midpoint(%1, B)" : "ClosestPoint(%1, (2.5, 3))";
            COMPARE_NEAR(given_.point(QString::fromStdString(probe).arg(literal.c_str()).toStdString())
                             .distanceTo(given_.point(QString::fromStdString(probe).arg(term).toStdString())),
                         0, 1e-6);
        }
    }
};
NEARSIDE_TEST(CommandsTest)

#include "commands_test.moc"
