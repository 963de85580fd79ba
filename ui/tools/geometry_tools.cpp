#include "ui/tools/geometry_tools.h"

#include "core/constructing/classics.h"
#include "ui/tools/geometry_amounts.h"

namespace nearside {
namespace geometry {
namespace {

using plane::Sort;
using plane::Sorts;
using Step = GeometryStep;
using enum GeometryStep::Use;
using Make = std::function<void(Assembly&)>;
using Ways = std::vector<GeometryWay>;

// The steps.

constexpr Sorts segments{Sort::Segment, Sort::Vector};
constexpr Sorts figures = plane::paths | Sorts{Sort::Point};

constexpr Step firstPoint;
constexpr Step firstPlace{Place};
constexpr Step pointOrSegment{Ends, segments};
constexpr Step pointOrStretch{Stretch, plane::straights};
constexpr Step pointOrTriangle{Corners, {Sort::Polygon}};
constexpr Step firstStraight{Stroke, plane::straights};
constexpr Step things{Things, figures};

constexpr Step secondPoint{
    Step::Use::Point,
    {},
    QT_TRANSLATE_NOOP("Tools", "Click the second point, or type 5 or 5<60 for its distance and direction.")};
constexpr Step thirdPoint{Step::Use::Point, {}, QT_TRANSLATE_NOOP("Tools", "Click the third point.")};
constexpr Step nextCorner{
    Step::Use::Point,
    {},
    QT_TRANSLATE_NOOP("Tools", "Click the next corner. Click the first again, or press Enter, to close.")};
constexpr Step cornerOrArc{
    Step::Use::Point, plane::conics,
    QT_TRANSLATE_NOOP("Tools", "Click the next corner, or the arc that leads to it. Click the first corner to close.")};
constexpr Step vertex{Step::Use::Point, {}, QT_TRANSLATE_NOOP("Tools", "Click the vertex.")};
constexpr Step otherArm{Step::Use::Point, {}, QT_TRANSLATE_NOOP("Tools", "Click a point on the other arm.")};
constexpr Step centre{Step::Use::Point, {}, QT_TRANSLATE_NOOP("Tools", "Click the centre.")};
constexpr Step pointOnIt{Step::Use::Point, {}, QT_TRANSLATE_NOOP("Tools", "Click a point that it goes through.")};
constexpr Step endOfArc{
    Place, {}, QT_TRANSLATE_NOOP("Tools", "Click where it ends. With Shift it goes the long way round.")};
constexpr Step straight{Stroke, plane::straights,
                        QT_TRANSLATE_NOOP("Tools", "Click the line, the segment or the side.")};
constexpr Step touched{Stroke, plane::conics | plane::curves,
                       QT_TRANSLATE_NOOP("Tools", "Click the circle, the ellipse or the graph.")};
constexpr Step mirror{Stroke,
                      {plane::Sort::Segment, plane::Sort::Ray, plane::Sort::Line},
                      QT_TRANSLATE_NOOP("Tools", "Click the line or the point to reflect in.")};
constexpr Step shift{
    Stroke, {Sort::Vector}, QT_TRANSLATE_NOOP("Tools", "Click a vector, or a point and then where it goes.")};
constexpr Step graph{Stroke,
                     {Sort::Function},
                     QT_TRANSLATE_NOOP("Tools", "Click a second graph, or where the area begins, or type that x.")};

constexpr Step radius{Amount,
                      {Sort::Number},
                      QT_TRANSLATE_NOOP("Tools", "Type the radius, or click to take it as shown. Or click a slider."),
                      amounts::radius};
constexpr Step numberOfSides{Amount,
                             {Sort::Number},
                             QT_TRANSLATE_NOOP("Tools", "Type the number of sides, or click to take it as shown."),
                             amounts::numberOfSides};
constexpr Step ratio{Amount,
                     {},
                     QT_TRANSLATE_NOOP("Tools", "Type the ratio, such as 1:2, or click to take it as shown."),
                     amounts::ratio};
constexpr Step angle{
    Amount,
    {Sort::Angle},
    QT_TRANSLATE_NOOP("Tools",
                      "Type the angle, anticlockwise, or click to take it as shown. Or click a slider or an angle."),
    amounts::angle};
constexpr Step factor{Amount,
                      {Sort::Number},
                      QT_TRANSLATE_NOOP("Tools", "Type the factor, or click to take it as shown. Or click a slider."),
                      amounts::factor};
constexpr Step threeSides{
    Amount, {}, QT_TRANSLATE_NOOP("Tools", "Type AB, AC and BC, such as 5 4 3, and press Enter."), amounts::threeSides};
constexpr Step sideAngleSide{
    Amount,
    {},
    QT_TRANSLATE_NOOP("Tools", "Type AB, the angle at A, and AC, such as 5 60 3, and press Enter."),
    amounts::sideAngleSide};
constexpr Step angleSideAngle{
    Amount,
    {},
    QT_TRANSLATE_NOOP("Tools", "Type AB and the angles at A and B, such as 5 30 60, and press Enter."),
    amounts::angleSideAngle};
constexpr Step reachOfAxes{Amount,
                           {},
                           QT_TRANSLATE_NOOP("Tools", "Click how far the numbers go, or type the greatest."),
                           amounts::reachOfAxes};
constexpr Step bound{
    Amount,
    {},
    QT_TRANSLATE_NOOP("Tools",
                      "Click the other end, or type it. Shift leaves it out, and past the line's end there is none."),
    amounts::bound};
constexpr Step abscissa{
    Amount, {}, QT_TRANSLATE_NOOP("Tools", "Click where this side of the area is, or type that x."), amounts::abscissa};

// What is made of them.

Make calling(std::string_view command)
{
    return [command](Assembly& assembly) { assembly.add(assembly.call(command)); };
}

/// For a command that takes the point first, whichever was clicked first.
Ways throughPoint(std::string_view command)
{
    const auto make = [command](Assembly& assembly) {
        const std::vector<Operand>& given = assembly.operands();
        assembly.add(Recipe::call(command, {given[1].recipe, given[0].recipe}));
    };
    return {{{firstStraight, pointOnIt}, make}, {{firstPoint, straight}, calling(command)}};
}

Ways onTriangle(const Make& make)
{
    return {{{pointOrTriangle, secondPoint, thirdPoint}, make}};
}

/// `number` is that in Kimberling's list.
Ways centreOfTriangle(double number, const char* name)
{
    return onTriangle([=](Assembly& assembly) {
        const std::vector<Operand>& given = assembly.operands();
        assembly.add(Recipe::call("TriangleCenter", {given[0].recipe, given[1].recipe, given[2].recipe, number}), name);
    });
}

Ways triangleFrom(const Step& measures, std::string_view command)
{
    return {{{firstPoint, measures}, [command](Assembly& assembly) { addTriangle(assembly, command); }}};
}

Ways aboutCentre(std::string_view command)
{
    return {
        {{firstPoint, secondPoint, endOfArc}, [command](Assembly& assembly) { addAboutCentre(assembly, command); }}};
}

Ways onAngle(const Make& make)
{
    return {
        {{firstStraight, straight}, make}, {{firstPoint, vertex, otherArm}, make}, {{{Whole, {Sort::Polygon}}}, make}};
}

Make imaging(std::string_view command, std::size_t arguments)
{
    return [=](Assembly& assembly) { addImages(assembly, command, arguments); };
}

void makeCompassCircle(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    assembly.add(
        Recipe::call("Circle", {given[2].recipe, Recipe::call("Distance", {given[0].recipe, given[1].recipe})}));
}

void makeTranslation(Assembly& assembly)
{
    Operand end = assembly.takeBack();
    end.recipe = Recipe::call("Vector", {assembly.takeBack().recipe, end.recipe});
    assembly.take(std::move(end));
    addImages(assembly, "Translate", 1);
}

/// The centre is clicked before the amount, and is given after it.
Ways aboutPoint(std::string_view command, const Step& amount)
{
    return {{{things, centre, amount}, [command](Assembly& assembly) {
                 for (const Operand& operand : {assembly.takeBack(), assembly.takeBack()})
                     assembly.take(operand);
                 addImages(assembly, command, 2);
             }}};
}

Ways angleWays()
{
    Ways ways = onAngle([](Assembly& assembly) { assembly.addMark(callOnAngle(assembly, "InteriorAngle")); });
    ways.push_back(
        {{{Whole, {Sort::Angle}}}, [](Assembly& assembly) { assembly.addMark(assembly.operands()[0].recipe); }});
    return ways;
}

void makeTicks(Assembly& assembly)
{
    assembly.addMark(assembly.call("Ticks"));
}

/// They all point rather to the right, so that those on opposite sides of a figure agree.
void makeArrows(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    const std::size_t first = (given[1].point() - given[0].point()).dot({1, 0.13}) < 0 ? 1 : 0;
    assembly.addMark(Recipe::call("Arrows", {given[first].recipe, given[1 - first].recipe}));
}

void showValue(Element& number)
{
    number.edit<ConstructionBody>().caption = Caption::Value;
}

Make measuring(std::string_view command)
{
    return [command](Assembly& assembly) { showValue(assembly.add(assembly.call(command))); };
}

Ways regionWays(bool hatched)
{
    const auto make = [hatched](Assembly& assembly) {
        assembly.add(regionOf(assembly)).edit<ConstructionBody>().hatched = hatched;
    };
    return {{{{Amount, {}, nullptr, amounts::enclosure}}, make}, {{firstPoint, cornerOrArc, cornerOrArc}, make, true}};
}

void makeAreaOfGraphs(Assembly& assembly)
{
    assembly.add(areaOfGraphs(assembly));
}

Ways axesWays(bool hasHeight)
{
    return {{{firstPlace, reachOfAxes}, [hasHeight](Assembly& assembly) { addAxes(assembly, hasHeight); }}};
}

constexpr auto* twoPointsHint = QT_TRANSLATE_NOOP("Tools", "Click two points, or drag from one to the other.");
constexpr auto* segmentHint = QT_TRANSLATE_NOOP("Tools", "Click a segment or a side, or two points.");
constexpr auto* triangleHint = QT_TRANSLATE_NOOP("Tools", "Click a triangle, or three points.");
constexpr auto* pointAndLineHint = QT_TRANSLATE_NOOP("Tools", "Click a point and a line, in either order.");
constexpr auto* measuresHint =
    QT_TRANSLATE_NOOP("Tools", "Click where the first corner goes. Then type the three measures.");
constexpr auto* aboutCentreHint = QT_TRANSLATE_NOOP("Tools", "Click the centre, the start and the end.");
constexpr auto* thingsHint =
    QT_TRANSLATE_NOOP("Tools", "Click a figure or a point. For several, select them before you take the tool.");
constexpr auto* regionHint =
    QT_TRANSLATE_NOOP("Tools", "Click inside what lines and arcs enclose, or click its corners in turn.");
constexpr auto* originHint = QT_TRANSLATE_NOOP("Tools", "Click where 0 goes, and then how far the numbers go.");
constexpr auto* markHint =
    QT_TRANSLATE_NOOP("Tools", "Click a segment or a side, or two points. Do it again for two marks, or three.");

const std::vector<GeometryTool>& table()
{
    static const std::vector<GeometryTool> tools{
        {"geo-point",
         QT_TRANSLATE_NOOP("Tools", "Point"),
         QT_TRANSLATE_NOOP("Tools", "Click anywhere. On a line, a crossing, a middle or a centre, the point stays "
                                    "there. Ctrl leaves it free."),
         {{{firstPoint}, [](Assembly& /*assembly*/) {}}}},
        {"geo-midpoint",
         QT_TRANSLATE_NOOP("Tools", "Midpoint"),
         segmentHint,
         {{{pointOrSegment, secondPoint}, calling("Midpoint")}, {{{Stroke, plane::conics}}, calling("Center")}}},
        {"geo-divide",
         QT_TRANSLATE_NOOP("Tools", "Divide in a Ratio"),
         segmentHint,
         {{{pointOrSegment, secondPoint, ratio}, calling("Divide")}}},
        {"geo-centroid", QT_TRANSLATE_NOOP("Tools", "Centroid"), triangleHint, centreOfTriangle(2, "G")},
        {"geo-circumcentre", QT_TRANSLATE_NOOP("Tools", "Circumcentre"), triangleHint, centreOfTriangle(3, "O")},
        {"geo-incentre", QT_TRANSLATE_NOOP("Tools", "Incentre"), triangleHint, centreOfTriangle(1, "I")},
        {"geo-orthocentre", QT_TRANSLATE_NOOP("Tools", "Orthocentre"), triangleHint, centreOfTriangle(4, "H")},

        {"geo-segment",
         QT_TRANSLATE_NOOP("Tools", "Segment"),
         twoPointsHint,
         {{{firstPoint, secondPoint}, calling("Segment")}}},
        {"geo-ray", QT_TRANSLATE_NOOP("Tools", "Ray"), twoPointsHint, {{{firstPoint, secondPoint}, calling("Ray")}}},
        {"geo-line",
         QT_TRANSLATE_NOOP("Tools", "Line Through Two Points"),
         twoPointsHint,
         {{{firstPoint, secondPoint}, calling("Line")}}},
        {"geo-vector",
         QT_TRANSLATE_NOOP("Tools", "Vector"),
         twoPointsHint,
         {{{firstPoint, secondPoint}, calling("Vector")}}},

        {"geo-height",
         QT_TRANSLATE_NOOP("Tools", "Height and Foot"),
         QT_TRANSLATE_NOOP("Tools", "Click a point and a side. Or click inside a triangle for all three heights."),
         {{{firstStraight, pointOnIt}, addHeights}, {{pointOrTriangle, straight}, addHeights}}},
        {"geo-perpendicular", QT_TRANSLATE_NOOP("Tools", "Perpendicular Line"), pointAndLineHint,
         throughPoint("PerpendicularLine")},
        {"geo-parallel", QT_TRANSLATE_NOOP("Tools", "Parallel Line"), pointAndLineHint, throughPoint("Line")},
        {"geo-perpendicular-bisector",
         QT_TRANSLATE_NOOP("Tools", "Perpendicular Bisector"),
         segmentHint,
         {{{pointOrSegment, secondPoint}, calling("PerpendicularBisector")}}},
        {"geo-angle-bisector", QT_TRANSLATE_NOOP("Tools", "Angle Bisector"),
         QT_TRANSLATE_NOOP("Tools", "Click inside a polygon near a corner, or two lines, or three points."),
         onAngle([](Assembly& assembly) { assembly.add(callOnAngle(assembly, "AngleBisector")); })},
        {"geo-tangent",
         QT_TRANSLATE_NOOP("Tools", "Tangents"),
         QT_TRANSLATE_NOOP("Tools", "Click a point, and a circle, an ellipse or a graph. Or click two circles."),
         {{{{Stroke, touched.sorts}, pointOnIt}, addTangents},
          {{{Stroke, touched.sorts}, {Stroke, {Sort::Circle}, pointOnIt.prompt}}, addTangents},
          {{firstPoint, touched}, addTangents}}},

        {"geo-triangle",
         QT_TRANSLATE_NOOP("Tools", "Triangle"),
         QT_TRANSLATE_NOOP("Tools", "Click its three corners."),
         {{{firstPoint, secondPoint, thirdPoint}, calling("Polygon")}}},
        {"geo-polygon",
         QT_TRANSLATE_NOOP("Tools", "Polygon on Points"),
         QT_TRANSLATE_NOOP("Tools", "Click each corner, and then the first again."),
         {{{firstPoint, secondPoint, nextCorner}, calling("Polygon"), true}}},
        {"geo-regular-polygon",
         QT_TRANSLATE_NOOP("Tools", "Regular Polygon"),
         segmentHint,
         {{{pointOrSegment, secondPoint, numberOfSides}, addRegularPolygon}}},
        {"geo-triangle-sss", QT_TRANSLATE_NOOP("Tools", "Triangle by Three Sides"), measuresHint,
         triangleFrom(threeSides, "CornerBySides")},
        {"geo-triangle-sas", QT_TRANSLATE_NOOP("Tools", "Triangle by Two Sides and an Angle"), measuresHint,
         triangleFrom(sideAngleSide, "CornerBySideAndAngle")},
        {"geo-triangle-asa", QT_TRANSLATE_NOOP("Tools", "Triangle by a Side and Two Angles"), measuresHint,
         triangleFrom(angleSideAngle, "CornerByAngles")},

        {"geo-circle",
         QT_TRANSLATE_NOOP("Tools", "Circle by Centre and Point"),
         QT_TRANSLATE_NOOP("Tools", "Click the centre, and a point that it goes through."),
         {{{firstPoint, pointOnIt}, calling("Circle")}}},
        {"geo-circle-radius",
         QT_TRANSLATE_NOOP("Tools", "Circle by Radius"),
         centre.prompt,
         {{{firstPoint, radius}, calling("Circle")}}},
        {"geo-compass",
         QT_TRANSLATE_NOOP("Tools", "Compass"),
         QT_TRANSLATE_NOOP("Tools", "Click a segment or two points for the radius, and then the centre."),
         {{{pointOrSegment, secondPoint, centre}, makeCompassCircle}}},
        {"geo-circumcircle", QT_TRANSLATE_NOOP("Tools", "Circle Through Three Points"), triangleHint,
         onTriangle(calling("Circle"))},
        {"geo-incircle", QT_TRANSLATE_NOOP("Tools", "Incircle"), triangleHint, onTriangle(addIncircle)},
        {"geo-semicircle",
         QT_TRANSLATE_NOOP("Tools", "Semicircle"),
         segmentHint,
         {{{pointOrSegment, secondPoint},
           [](Assembly& assembly) { assembly.add(callFacingOut(assembly, "Semicircle")); }}}},
        {"geo-arc", QT_TRANSLATE_NOOP("Tools", "Arc About a Centre"), aboutCentreHint, aboutCentre("CircularArc")},
        {"geo-arc-through",
         QT_TRANSLATE_NOOP("Tools", "Arc Through Three Points"),
         QT_TRANSLATE_NOOP("Tools", "Click the start, a point on the way, and the end."),
         {{{firstPoint, pointOnIt, thirdPoint}, calling("CircumcircularArc")}}},
        {"geo-sector", QT_TRANSLATE_NOOP("Tools", "Sector"), aboutCentreHint, aboutCentre("CircularSector")},
        {"geo-ellipse",
         QT_TRANSLATE_NOOP("Tools", "Ellipse by Foci"),
         QT_TRANSLATE_NOOP("Tools", "Click both foci, and a point that it goes through."),
         {{{firstPoint, secondPoint, pointOnIt}, calling("Ellipse")}}},

        {"geo-reflect",
         QT_TRANSLATE_NOOP("Tools", "Reflection"),
         thingsHint,
         {{{things, mirror}, imaging("Reflect", 1)}, {{things, centre}, imaging("Reflect", 1)}}},
        {"geo-rotate", QT_TRANSLATE_NOOP("Tools", "Rotation"), thingsHint, aboutPoint("Rotate", angle)},
        {"geo-translate",
         QT_TRANSLATE_NOOP("Tools", "Translation"),
         thingsHint,
         {{{things, shift}, imaging("Translate", 1)}, {{things, firstPoint, secondPoint}, makeTranslation}}},
        {"geo-dilate", QT_TRANSLATE_NOOP("Tools", "Dilation"), thingsHint, aboutPoint("Dilate", factor)},

        {"geo-angle", QT_TRANSLATE_NOOP("Tools", "Angle Mark"),
         QT_TRANSLATE_NOOP(
             "Tools",
             "Click inside a polygon near a corner, or two lines, or three points. Click a mark for another arc."),
         angleWays()},
        {"geo-ticks",
         QT_TRANSLATE_NOOP("Tools", "Equal Length Marks"),
         markHint,
         {{{pointOrStretch, secondPoint}, makeTicks}, {{{Stroke, {Sort::Arc}}}, makeTicks}}},
        {"geo-arrows",
         QT_TRANSLATE_NOOP("Tools", "Parallel Marks"),
         markHint,
         {{{pointOrStretch, secondPoint}, makeArrows}}},
        {"geo-brace",
         QT_TRANSLATE_NOOP("Tools", "Brace"),
         segmentHint,
         {{{pointOrSegment, secondPoint}, [](Assembly& assembly) { assembly.add(callFacingOut(assembly, "Brace")); }}}},
        {"geo-length",
         QT_TRANSLATE_NOOP("Tools", "Length"),
         segmentHint,
         {{{pointOrStretch, secondPoint},
           [](Assembly& assembly) { showValue(assembly.add(callFacingOut(assembly, "Distance"))); }},
          {{{Stroke, {Sort::Arc}}}, measuring("Length")},
          {{{Stroke, {Sort::Circle, Sort::Ellipse}}}, measuring("Perimeter")}}},
        {"geo-area",
         QT_TRANSLATE_NOOP("Tools", "Area"),
         QT_TRANSLATE_NOOP("Tools", "Click a polygon, a circle, a sector or a region."),
         {{{{Whole, plane::areas}}, measuring("Area")}}},
        {"geo-shade", QT_TRANSLATE_NOOP("Tools", "Shaded Region"), regionHint, regionWays(false)},
        {"geo-hatch", QT_TRANSLATE_NOOP("Tools", "Hatched Region"), regionHint, regionWays(true)},

        {"geo-axes", QT_TRANSLATE_NOOP("Tools", "Axes"), originHint, axesWays(true)},
        {"geo-number-line", QT_TRANSLATE_NOOP("Tools", "Number Line"), originHint, axesWays(false)},
        {"geo-interval",
         QT_TRANSLATE_NOOP("Tools", "Interval"),
         QT_TRANSLATE_NOOP("Tools", "Click one end on a number line. Shift leaves that end out."),
         {{{bound, bound}, addInterval}}},
        {"geo-graph-area",
         QT_TRANSLATE_NOOP("Tools", "Area Under or Between Graphs"),
         QT_TRANSLATE_NOOP("Tools", "Click a graph, or two, and then both sides of the area."),
         {{{graph, graph, abscissa, abscissa}, makeAreaOfGraphs}, {{graph, abscissa, abscissa}, makeAreaOfGraphs}}},
        {"geo-slider",
         QT_TRANSLATE_NOOP("Tools", "Slider"),
         QT_TRANSLATE_NOOP("Tools", "Click where it goes. With Shift it is for an angle."),
         {{{firstPlace}, addSlider}}},
    };
    return tools;
}

} // namespace
} // namespace geometry

std::vector<ToolKind> geometryToolKinds()
{
    std::vector<ToolKind> kinds;
    for (const GeometryTool& tool : geometry::table())
        kinds.push_back({static_cast<Tool>(static_cast<std::size_t>(Tool::FirstOfGeometry) + kinds.size()), tool.name,
                         tool.title, "", std::nullopt, tool.hint, beginConstructing, hoverConstructing, true,
                         tool.ways.front().steps.front().use == GeometryStep::Use::Things, &tool});
    return kinds;
}

} // namespace nearside
