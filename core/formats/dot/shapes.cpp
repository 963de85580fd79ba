#include "core/formats/dot/shapes.h"

#include "core/figure/catalogue.h"
#include "core/figure/placed_shape.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/lookup.h"

namespace nearside::dot {
namespace {

struct DotShape {
    std::string_view name;
    std::string_view ours; ///< With an `outline`, it gives only the room for the text.
    int quarterTurns = 0;
    bool regular = false;
    std::size_t rings = 1;
    std::string_view outline; ///< As SVG path data, in fractions of the frame.
    std::size_t sides = 0;    ///< In place of an `outline`.
};

/// Where several fit one of ours, the first is written.
constexpr auto dotShapes = std::to_array<DotShape>({
    {"ellipse", "ellipse"},
    {"oval", "ellipse"},
    {"circle", "ellipse", 0, true},
    {"point", "ellipse", 0, true},
    {"doublecircle", "double-circle", 0, true},
    {"box", "rectangle"},
    {"rect", "rectangle"},
    {"rectangle", "rectangle"},
    {"record", "rectangle"},
    {"Mrecord", "rectangle"},
    {"square", "rectangle", 0, true},
    {"plaintext", "text"},
    {"plain", "text"},
    {"none", "text"},
    {"diamond", "diamond"},
    {"triangle", "triangle"},
    {"invtriangle", "triangle", 2},
    {"trapezium", "trapezoid"},
    {"invtrapezium", "manual-operation"},
    {"parallelogram", "parallelogram"},
    {"invhouse", "off-page"},
    {"house", "off-page", 2},
    {"pentagon", "pentagon"},
    {"hexagon", "hexagon"},
    {"octagon", "octagon"},
    {"doubleoctagon", "octagon", 0, false, 2},
    {"tripleoctagon", "octagon", 0, false, 3},
    {"star", "star"},
    {"cylinder", "cylinder"},
    {"note", "note"},
    {"tab", "package"},
    {"folder", "package"},
    {"box3d", "cube"},
    {"component", "component"},
    {"rarrow", "block-arrow"},
    {"larrow", "block-arrow", 2},
    {"rpromoter", "block-arrow"},
    {"lpromoter", "block-arrow", 2},
    {.name = "septagon", .ours = "ellipse", .sides = 7},
    {.name = "polygon", .ours = "ellipse", .sides = 4},
    {.name = "egg",
     .ours = "ellipse",
     .outline = "M.5 0 C.72 0 1 .3 1 .62 C1 .87 .78 1 .5 1 C.22 1 0 .87 0 .62 C0 .3 .28 0 .5 0 Z"},
    {.name = "cds", .ours = "hexagon", .outline = "M0 0 L.85 0 L1 .5 L.85 1 L0 1 Z"},
    {.name = "underline", .ours = "rectangle", .outline = "M0 1 L1 1"},
    {.name = "Mdiamond",
     .ours = "diamond",
     .outline = "M.5 0 L1 .5 L.5 1 L0 .5 Z M.4 .1 L.6 .1 M.4 .9 L.6 .9 M.1 .4 L.1 .6 M.9 .4 L.9 .6"},
    {.name = "Msquare",
     .ours = "rectangle",
     .regular = true,
     .outline = "M0 0 L1 0 L1 1 L0 1 Z M0 .2 L.2 0 M.8 0 L1 .2 M1 .8 L.8 1 M.2 1 L0 .8"},
    {.name = "Mcircle",
     .ours = "ellipse",
     .regular = true,
     .outline = "M.5 0 C.776 0 1 .224 1 .5 C1 .776 .776 1 .5 1 C.224 1 0 .776 0 .5 C0 .224 .224 0 .5 0 Z "
                "M.175 .12 L.825 .12 M.175 .88 L.825 .88"},
});

/// For our shapes that DOT lacks, and that a box does not stand for.
constexpr auto nearestDotShapes = std::to_array<Meaning<std::string_view>>({
    {"cloud", "ellipse"},
    {"summing-junction", "circle"},
    {"or", "circle"},
    {"bullseye", "doublecircle"},
    {"document", "note"},
    {"multi-document", "note"},
    {"card", "note"},
    {"queue", "cylinder"},
    {"stored-data", "cylinder"},
    {"chevron", "cds"},
    {"right-triangle", "triangle"},
    {"server", "box3d"},
});

const DotShape* dotShapeNamed(std::string_view name)
{
    const auto* found = std::ranges::find_if(dotShapes, [&](auto& one) { return equalIgnoringCase(one.name, name); });
    return found == dotShapes.end() ? nullptr : found;
}

/// It stands on one of its sides, until it is turned.
Path polygonOutline(std::size_t sides, const Attributes& attributes)
{
    const double skew = attributes.number("skew", -100, 100).value_or(0);
    const double distortion = attributes.number("distortion", -100, 100).value_or(0);
    const Transform turn = Transform::rotation(attributes.number("orientation", -360, 360).value_or(0));
    Polyline corners;
    for (std::size_t corner = 0; corner < sides; ++corner) {
        const auto [x, y] =
            Vector::atDegrees(90 + 360 * (static_cast<double>(corner) + 0.5) / static_cast<double>(sides));
        const double breadth =
            std::hypot(std::abs(distortion) + std::abs(skew), 1) - y * distortion * std::numbers::sqrt2 / 2;
        corners.push_back(turn(Point{x * breadth - y * skew / 2, y}));
    }
    return Path::through(corners, true).transformed(toFractionsOf(Rect::bounding(corners)));
}

Path outlineInCatalogue(const ShapeBody& shape)
{
    const ShapeKind& kind = kindOf(shape);
    const ShapeSize size{kind.size.x, kind.size.y, kind.inset.usual};
    return kind.draw(size).body.transformed(toFractionsOf(size.box()));
}

void addRings(ShapeBody& shape, std::size_t rings)
{
    if (shape.outline.empty())
        shape.outline.push_back({outlineInCatalogue(shape)});
    const double step = std::min(0.07, 0.2 / static_cast<double>(rings));
    while (shape.outline.size() < rings) {
        const double inset = step * static_cast<double>(shape.outline.size());
        const Transform smaller = Transform::scaling(1 - inset, 1 - 2 * inset, {0.5, 0.5});
        shape.outline.push_back({shape.outline.front().path.transformed(smaller)});
    }
}

ShapeBody bodyOf(const DotShape& row, const Attributes& attributes, Notes& notes)
{
    ShapeBody shape{.shape = std::string(row.ours), .quarterTurns = row.quarterTurns};
    const double turns = attributes.number("orientation", -360, 360).value_or(0) / 90;
    const std::size_t sides =
        row.name == "polygon" ? std::lround(attributes.number("sides", 0, 100).value_or(4)) : row.sides;
    if (sides >= 3)
        shape.outline.push_back({polygonOutline(sides, attributes)});
    else if (turns == std::round(turns))
        shape.quarterTurns = (shape.quarterTurns + static_cast<int>(turns)) & 3;
    else
        notes.add("Shapes that are not turned as the file asks", row.name);
    if (sides == 3 || (sides == 4 && turns != std::round(turns))) // These have less room for text than an ellipse.
        shape.shape = sides == 3 && turns == 0 ? "triangle" : "diamond";
    if (!row.outline.empty())
        shape.outline.push_back({Path::fromSvg(row.outline)});

    constexpr double mostRings = 8;
    const auto rings = static_cast<std::size_t>(attributes.number("peripheries", 0, mostRings).value_or(row.rings));
    if (rings == 2 && shape.shape == "ellipse" && shape.outline.empty())
        shape.shape = "double-circle";
    else if (rings > 1 && shape.shape != "text" && shape.shape != "double-circle")
        addRings(shape, rings);
    if (!shape.outline.empty())
        shape.original = row.name;
    return shape;
}

bool isPoint(const GraphNode& node)
{
    constexpr double largest = 32;
    const Element& element = node.element;
    const double width = element.frame()->width;
    const bool hasTextInside = element.labelCount() > 0 && element.style->textPlace == TextPlace::Inside;
    return width > 0 && width <= largest && !hasTextInside && element.style->fill == element.style->stroke;
}

} // namespace

void readShape(const Attributes& attributes, GraphNode& node, Notes& notes)
{
    const std::string_view name = trimmed(attributes["shape"]);
    const DotShape* row = name.empty() ? &dotShapes.front() : dotShapeNamed(name);
    ShapeBody shape = row ? bodyOf(*row, attributes, notes) : standIn({}, name, notes);
    if (const auto own = attributes.ownClass("shape-"); own && findShapeKind(*own))
        shape = {.shape = std::string(*own)};
    if (attributes.hasStyle("rounded") || equalIgnoringCase(name, "Mrecord")) {
        if (shape.shape == "rectangle")
            shape.shape = "rounded";
        else if (shape.shape != "terminator")
            node.element.style.edit().cornerRadius = 8;
    }
    if (attributes.hasStyle("diagonals"))
        notes.add("Styles that are not drawn", "diagonals");
    if (attributes.flag("regular") || (row && row->regular))
        node.sizing = Sizing::Regular;
    node.element.body = Shared(std::move(shape));
}

ShapeSpelling spellingOfShape(const GraphNode& node)
{
    const ShapeBody& shape = *node.element.as<ShapeBody>();
    const bool rounded = node.element.style->cornerRadius > 0;
    if (const DotShape* row = shape.outline.empty() ? nullptr : dotShapeNamed(shape.original))
        return {row->name, false, row->name == "polygon" ? shape.outline.front().path.steps().size() - 1 : 0,
                shape.outline.size() == row->rings ? 0 : shape.outline.size()};
    if (shape.shape == "rounded" || shape.shape == "terminator")
        return {.name = "box", .rounded = true, .isExact = shape.shape == "rounded"};

    const bool isRegular =
        node.sizing == Sizing::Regular || (shape.frame.width > 0 && shape.frame.width == shape.frame.height);
    if (shape.shape == "ellipse" && isRegular)
        return {isPoint(node) ? "point" : "circle"};
    if (shape.shape == "double-circle" && !isRegular)
        return {.name = "ellipse", .peripheries = 2};
    const int turns = (shape.quarterTurns + (shape.frame.flipY ? 2 : 0)) & 3;
    for (const int wanted : {turns, 0})
        for (const DotShape& row : dotShapes)
            if (row.ours == shape.shape && row.quarterTurns == wanted)
                return {row.name, rounded && row.name != "ellipse" && row.name != "doublecircle"};
    return {.name = meaningOf(shape.shape, nearestDotShapes).value_or("box"), .isExact = false};
}

} // namespace nearside::dot
