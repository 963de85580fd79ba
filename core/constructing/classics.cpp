#include "core/constructing/classics.h"

#include "core/base/number.h"
#include "core/constructing/pointed.h"
#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/plane/paths.h"
#include "core/plane/values.h"

namespace nearside {
namespace {

using plane::Sort;

/// More corners than this are not worth naming.
constexpr std::size_t mostNamedCorners = 26;

Point pointOf(const Assembly& assembly, const Recipe& recipe)
{
    return std::get<Point>(assembly.valueOf(recipe).data);
}

/// `base` is the straight that runs through the two `ends`, and `line` all of its line.
void addHeight(Assembly& assembly, const Operand& top, const Recipe& base, const Recipe& line,
               const std::array<Operand, 2>& ends)
{
    const Id foot = assembly.add(Recipe::call("ClosestPoint", {line, top.recipe})).id;
    const Point at = pointOf(assembly, foot);
    if (at.near(top.point(), touching))
        throw plane::Mistake(0, "the point is on the line");
    assembly.add(Recipe::call("Segment", {top.recipe, foot}));

    const Operand& farther =
        std::ranges::max(ends[0], ends[1], {}, [&](const Operand& end) { return end.point().distanceTo(at); });
    Element& mark = assembly.add(Recipe::call("InteriorAngle", {top.recipe, foot, farther.recipe}));
    mark.edit<ConstructionBody>().caption = Caption::None;
    if (base == line)
        return;
    // It has no length while the foot is on the base, and is there for when a drag takes the foot off it.
    Element& extension = assembly.add(Recipe::call("Segment", {foot, Recipe::call("ClosestPoint", {base, foot})}));
    extension.style.edit().dash = Dash::Dashed;
    extension.style.edit().width = mark.style->width;
}

/// Of the angle at `vertex`, a point on the arm that runs along `straight` to where that was pointed at.
Recipe armAlong(const Scene& scene, const Operand& straight, const Operand& vertex)
{
    std::array<Operand, 2> ends = endsOf(scene, straight);
    const Vector way = straight.pointedAt - vertex.point();
    if (way.dot(ends[1].point() - ends[0].point()) < 0)
        std::swap(ends[0], ends[1]);
    const auto& [back, ahead] = ends;
    const bool staysAhead = ahead.slot || straight.value.sort == Sort::Segment;
    if (staysAhead && !ahead.point().near(vertex.point(), touching) && way.dot(ahead.point() - vertex.point()) > 0)
        return ahead.recipe;
    return Recipe::call("+", {vertex.recipe, Recipe::call("Vector", {back.recipe, ahead.recipe})});
}

Operand vertexBetween(const Scene& scene, const Operand& first, const Operand& second)
{
    for (const Operand& end : endsOf(scene, first))
        for (const Operand& other : endsOf(scene, second))
            if (end.recipe == other.recipe)
                return end;
    Operand vertex =
        operandOf(scene, Recipe::call("Intersect", {wholeLineOf(scene, first), wholeLineOf(scene, second)}));
    if (!vertex.value.exists())
        throw plane::Mistake(0, "the lines are parallel");
    return vertex;
}

/// The degrees through which the conic's own angle rises from one point to the other, from 0 to 360.
double turnRound(const Arc& conic, Point from, Point to)
{
    const Transform toCircle = conic.fromUnitCircle().inverse();
    const double turn = turnBetween(toCircle(from) - Point{}, toCircle(to) - Point{});
    const double anticlockwise = toCircle.determinant() > 0 ? turn : -turn;
    return anticlockwise < 0 ? anticlockwise + 360 : anticlockwise;
}

class Imaging {
public:
    Imaging(Assembly& assembly, std::string_view command, std::span<const Operand> arguments)
        : assembly_(assembly), scene_(assembly.scene()), command_(command), arguments_(arguments)
    {}

    Id add(const Operand& original)
    {
        const Element* source = original.slot ? &scene_[*original.slot] : nullptr;
        const auto* construction = source ? source->as<ConstructionBody>() : nullptr;
        Recipe recipe = construction ? imageOnNamedPoints(original) : imageOf(original);
        const bool isNamed = construction && !construction->name.empty();
        Element& image = assembly_.add(recipe, isNamed ? construction->name + "'" : "");
        if (construction)
            image.style = source->style;
        return image.id;
    }

private:
    [[nodiscard]] Recipe imageOf(const Operand& original) const
    {
        std::vector<Recipe> all{original.recipe};
        std::ranges::transform(arguments_, std::back_inserter(all), &Operand::recipe);
        return Recipe::call(command_, std::move(all));
    }

    /// True for the centre, and for a point that the mirror is drawn through. It needs no second name.
    [[nodiscard]] bool isOwnImage(const Operand& point) const
    {
        const Operand& last = arguments_.back();
        const Id& id = scene_[*point.slot].id;
        const bool isBound = std::ranges::count(last.recipe.inputs, id, &Glue::element) > 0 ||
                             (last.slot && refersTo(scene_[*last.slot], id));
        const plane::Value image = assembly_.valueOf(imageOf(point));
        return isBound && image.exists() && image.as<Point>()->near(point.point(), touching);
    }

    Recipe imageOnNamedPoints(const Operand& original)
    {
        const Sort sort = original.value.sort;
        std::vector<Operand> points;
        if (isPlainPolygon(original.value) && original.contour().segments.size() <= mostNamedCorners)
            points = cornersOf(scene_, original);
        else if (sort == Sort::Segment || sort == Sort::Vector)
            std::ranges::move(endsOf(scene_, original), std::back_inserter(points));
        if (points.empty() || !std::ranges::all_of(points, [](const Operand& point) { return point.slot.has_value(); }))
            return imageOf(original);
        std::vector<Recipe> images;
        images.reserve(points.size());
        for (const Operand& point : points)
            images.emplace_back(isOwnImage(point) ? point.recipe : Recipe(add(point)));
        return Recipe::call(sort == Sort::Polygon   ? "Polygon"
                            : sort == Sort::Segment ? "Segment"
                                                    : "Vector",
                            std::move(images));
    }

    Assembly& assembly_;
    const Scene& scene_;
    std::string_view command_;
    std::span<const Operand> arguments_;
};

} // namespace

void addHeights(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    if (given.size() == 2) {
        const std::size_t top = given[0].value.sort == Sort::Point ? 0 : 1;
        const Operand& base = given[1 - top];
        addHeight(assembly, given[top], base.recipe, wholeLineOf(assembly.scene(), base),
                  endsOf(assembly.scene(), base));
        return;
    }
    for (std::size_t top = 0; top < 3; ++top) {
        const std::array ends{given[(top + 1) % 3], given[(top + 2) % 3]};
        const std::vector<Recipe> through{ends[0].recipe, ends[1].recipe};
        addHeight(assembly, given[top], Recipe::call("Segment", through), Recipe::call("Line", through), ends);
    }
}

void addIncircle(Assembly& assembly)
{
    const std::vector<Operand>& corners = assembly.operands();
    const Id circle = assembly.add(assembly.call("Incircle")).id;
    const Id centre = assembly.add(Recipe::call("Center", {circle}), "I").id;
    for (std::size_t i = 0; i < 3; ++i) {
        const Recipe side = Recipe::call("Segment", {corners[(i + 1) % 3].recipe, corners[(i + 2) % 3].recipe});
        assembly.add(Recipe::call("ClosestPoint", {side, centre}));
    }
}

void addTangents(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    const bool isCurveFirst = !(plane::conics | plane::curves).has(given[1].value.sort);
    const Operand& from = given[isCurveFirst ? 1 : 0];
    const Operand& curve = given[isCurveFirst ? 0 : 1];
    const bool isPoint = from.value.sort == Sort::Point;
    if (plane::curves.has(curve.value.sort)) {
        assembly.add(Recipe::call("Tangent", {from.recipe, curve.recipe}));
        return;
    }
    const bool isOnIt = isPoint && plane::nearestOn(curve.value, from.point()).near(from.point(), touching);
    const int most = isOnIt ? 1 : from.value.as<Arc>() ? 4 : 2;
    bool found = false;
    for (int number = 1; number <= most; ++number) {
        const Recipe recipe = Recipe::call("Tangent", {from.recipe, curve.recipe, static_cast<double>(number)});
        if (!assembly.valueOf(recipe).exists())
            continue;
        found = true;
        const Id tangent = assembly.add(recipe).id;
        for (const Operand* touched : {&from, &curve})
            if (!isOnIt && touched->value.as<Arc>() && plane::isCircular(touched->arc()))
                assembly.add(Recipe::call("ClosestPoint", {tangent, Recipe::call("Center", {touched->recipe})}));
    }
    if (!found)
        throw plane::Mistake(0, "there is no tangent");
}

void addRegularPolygon(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    const Operand& sides = given[2];
    // While the pointer is still on the side, the polygon goes on its left.
    const Vector side = given[1].point() - given[0].point();
    const std::size_t first = side.cross(sides.pointedAt - given[0].point()) < -0.1 * side.dot(side) ? 1 : 0;
    const Id polygon =
        assembly.add(Recipe::call("Polygon", {given[first].recipe, given[1 - first].recipe, sides.recipe})).id;
    const std::size_t corners = std::get<Contour>(assembly.valueOf(polygon).data).segments.size();
    // Whichever way round the polygon runs, the names go on from the second point.
    for (std::size_t i = 0; i + 2 < corners && corners <= mostNamedCorners; ++i)
        assembly.add(Recipe::call("Vertex", {polygon, static_cast<double>(first == 0 ? 3 + i : corners - i)}));
}

void addTriangle(Assembly& assembly, std::string_view command)
{
    const std::vector<Operand>& given = assembly.operands();
    const Recipe& a = given[0].recipe;
    // On a circle, the second corner can be dragged to turn the triangle, but not to change it.
    const Recipe circle = Recipe::call("Circle", {a, given[1].recipe});
    const Id b = assembly.add(Recipe::call("Point", {circle})).id;
    const Id c = assembly.add(Recipe::call(command, {a, b, given[2].recipe, given[3].recipe})).id;
    assembly.add(Recipe::call("Polygon", {a, b, c}));
}

void addAboutCentre(Assembly& assembly, std::string_view command)
{
    const std::vector<Operand>& given = assembly.operands();
    const Operand& centre = given[0];
    const Operand& start = given[1];
    const Operand& aim = given[2];
    const Recipe circle = Recipe::call("Circle", {centre.recipe, start.recipe});
    const plane::Value round = assembly.valueOf(circle);
    if (!round.exists())
        throw plane::Mistake(0, "the radius has no length");
    // The end is a point of the arc, even if what it is aimed at lies off the circle.
    const bool isFree = aim.recipe.term.core().calls(",");
    const bool isOnIt = plane::nearestOn(round, aim.point()).near(aim.point(), touching);
    const double fraction = roundToDecimals(plane::fractionNearest(round, aim.point()), 3);
    const Id end = assembly
                       .add(isFree   ? Recipe::call("Point", {circle, fraction})
                            : isOnIt ? aim.recipe
                                     : Recipe::call("ClosestPoint", {circle, aim.recipe}))
                       .id;
    const bool isAnticlockwise = (start.point() - centre.point()).cross(aim.point() - centre.point()) >= 0;
    assembly.add(isAnticlockwise != aim.otherWay ? Recipe::call(command, {centre.recipe, start.recipe, end})
                                                 : Recipe::call(command, {centre.recipe, end, start.recipe}));
}

void addAxes(Assembly& assembly, bool hasHeight)
{
    const std::vector<Operand>& given = assembly.operands();
    const double across = given[1].number();
    const double up = given[2].number();
    const Recipe axes =
        hasHeight ? Recipe::call("Axes", {-across, across, -up, up}) : Recipe::call("NumberLine", {-across, across});
    assembly.add(Recipe::call("in", {axes, plane::Term::of(tidied(given[0].point()))}));
}

void addInterval(Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    const auto [from, to] = std::ranges::minmax(given[1], given[2], {}, &Operand::number);
    const auto has = [](const Operand& end) { return Recipe::call(end.otherWay ? "false" : "true", {}); };
    std::vector<Recipe> arguments{given[0].recipe, from.recipe, to.recipe};
    if (from.otherWay || to.otherWay)
        arguments.insert(arguments.end(), {has(from), has(to)});
    assembly.add(Recipe::call("Interval", std::move(arguments)));
}

void addSlider(Assembly& assembly)
{
    const Operand& place = assembly.operands().front();
    auto& slider = assembly.add(place.otherWay ? Recipe::call("°", {45.0}) : 1.0).edit<ConstructionBody>();
    slider.slider = place.otherWay ? SliderRange{0, toRadians(360), toRadians(1)} : SliderRange{};
    slider.at = tidied(plane::toPage(place.point()));
    slider.caption = Caption::NameAndValue;
}

void addImages(Assembly& assembly, std::string_view command, std::size_t arguments)
{
    const std::span<const Operand> given = assembly.operands();
    Imaging imaging(assembly, command, given.last(arguments));
    for (const Operand& original : given.first(given.size() - arguments))
        imaging.add(original);
}

Recipe callOnAngle(const Assembly& assembly, std::string_view command)
{
    const Scene& scene = assembly.scene();
    const std::vector<Operand>& given = assembly.operands();
    if (given.size() == 3)
        return assembly.call(command);
    if (given.size() == 2) {
        const Operand vertex = vertexBetween(scene, given[0], given[1]);
        return Recipe::call(command,
                            {armAlong(scene, given[0], vertex), vertex.recipe, armAlong(scene, given[1], vertex)});
    }
    const Operand& polygon = given.front();
    const std::vector<Segment>& sides = polygon.contour().segments;
    const auto distance = [&](const Segment& side) { return side.start().distanceTo(polygon.pointedAt); };
    const auto nearest = static_cast<std::size_t>(std::ranges::min_element(sides, {}, distance) - sides.begin());
    const auto corner = [&](std::size_t on) { return cornerOf(scene, polygon, nearest + on).recipe; };
    const std::size_t before = sides.size() - 1;
    // At a dent the inside has the reflex angle, which only `Angle` gives.
    const double turn = sides[(nearest + before) % sides.size()].chord.vector().cross(sides[nearest].chord.vector());
    if (command == "InteriorAngle" && turn * plane::signedAreaOf(polygon.contour()) < 0)
        return Recipe::call("Angle", {polygon.recipe, static_cast<double>(nearest + 1)});
    return Recipe::call(command, {corner(before), corner(0), corner(1)});
}

Recipe callFacingOut(const Assembly& assembly, std::string_view command)
{
    const Operand& start = assembly.operands()[0];
    const Operand& end = assembly.operands()[1];
    const Vector way = end.point() - start.point();
    // Of two points that were clicked one by one, each was pointed at where it is.
    bool isBackwards = start.pointedAt == end.pointedAt && way.cross(end.pointedAt - start.point()) < 0;
    const Scene& scene = assembly.scene();
    const Point middle = start.point() + way / 2;
    for (const Operand& side : Pointed(scene, plane::toPage(middle), 1).strokes) {
        const Operand polygon = side.side ? operandAt(scene, *side.slot) : Operand{};
        if (isPlainPolygon(polygon.value) && std::abs(side.line().vector().unit().cross(way)) < touching)
            isBackwards = (plane::signedAreaOf(polygon.contour()) > 0) == (side.line().vector().dot(way) > 0);
    }
    return isBackwards != end.otherWay ? Recipe::call(command, {end.recipe, start.recipe}) : assembly.call(command);
}

Recipe regionOf(const Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    std::vector<Recipe> pieces;
    for (std::size_t i = 0; i < given.size(); ++i) {
        const Operand& piece = given[i];
        const Operand& from = given[(i + given.size() - 1) % given.size()];
        const Operand& to = given[(i + 1) % given.size()];
        if (!piece.value.as<Arc>() || !from.value.as<Point>() || !to.value.as<Point>()) {
            pieces.push_back(piece.recipe);
            continue;
        }
        const bool isAnticlockwise =
            turnRound(piece.arc(), from.point(), piece.pointedAt) < turnRound(piece.arc(), from.point(), to.point());
        pieces.push_back(isAnticlockwise ? Recipe::call("Arc", {piece.recipe, from.recipe, to.recipe})
                                         : Recipe::call("Arc", {piece.recipe, to.recipe, from.recipe}));
    }
    return Recipe::call("Region", std::move(pieces));
}

Recipe areaOfGraphs(const Assembly& assembly)
{
    const std::vector<Operand>& given = assembly.operands();
    const auto [from, to] = std::ranges::minmax(given.end()[-2], given.back(), {}, &Operand::number);
    const Recipe other = given.size() == 4 ? given[1].recipe : 0.0;
    Recipe area = Recipe::call("Area", {given[0].recipe, other, from.recipe, to.recipe});
    const ConstructionBody& graph = *assembly.scene()[*given.front().slot].as<ConstructionBody>();
    if (!graph.definition->calls("in"))
        return area;
    return Recipe::call("in", {std::move(area), partOf(graph, graph.definition->arguments.back())});
}

} // namespace nearside
