#include "core/formats/mermaid/shapes.h"

#include "core/formats/drawio/html_tag.h"
#include "core/formats/foreign/lookup.h"
#include "core/graph/looks.h"

#include <unordered_map>

namespace nearside::mermaid {
namespace {

constexpr std::string_view boxOutline = "M0 0 L1 0 L1 1 L0 1 Z";
constexpr std::string_view pageOutline = "M0 0 L1 0 L1 .88 C.67 .46 .33 1.3 0 .88 Z";

constexpr NodeShape symbol(std::string_view name, std::string_view aliases, std::string_view ours, Vector size,
                           ShapeWords words = ShapeWords::None, std::string_view outline = {})
{
    return {.name = name,
            .aliases = aliases,
            .ours = ours,
            .sizing = Sizing::Fixed,
            .size = size,
            .words = words,
            .outline = outline};
}

constexpr NodeShape drawn(std::string_view name, std::string_view aliases, std::string_view ours,
                          std::string_view outline, std::string_view lines = {})
{
    return {.name = name, .aliases = aliases, .ours = ours, .outline = outline, .lines = lines};
}

// The first row for each shape of ours stands for it, unless it has an outline. Any other leaves its name in
// `original`.
constexpr auto nodeShapes = std::to_array<NodeShape>({
    {"rect", "proc process rectangle composite bpmn-annotation", "rectangle"},
    {"rounded", "event state icon bpmn-activity", "rounded"},
    {"stadium", "terminal pill", "terminator"},
    {"fr-rect", "subprocess subproc framed-rectangle subroutine", "predefined-process"},
    {"cyl", "db database cylinder bpmn-data-store", "cylinder"},
    {"circle", "circ ellipse bpmn-start bpmn-end", "ellipse", Sizing::Regular, {36, 36}},
    {"dbl-circ",
     "double-circle doublecircle bpmn-intermediate bpmn-boundary",
     "double-circle",
     Sizing::Regular,
     {40, 40}},
    {"diam", "decision diamond question bpmn-gateway", "diamond"},
    {"hex", "hexagon prepare", "hexagon"},
    {"lean-r", "lean-right in-out", "parallelogram"},
    {.name = "lean-l", .aliases = "lean-left out-in", .ours = "parallelogram", .flipX = true},
    {"trap-b", "priority trapezoid-bottom trapezoid", "trapezoid"},
    {"trap-t", "manual trapezoid-top inv-trapezoid", "manual-operation"},
    {"tri", "extract triangle", "triangle"},
    {.name = "flip-tri", .aliases = "manual-file flipped-triangle", .ours = "triangle", .quarterTurns = 2},
    {"text", "", "text"},
    {"note", "bpmn-data", "note"},
    {"cloud", "", "cloud"},
    {"folder", "directory", "package"},
    {"person", "", "actor", Sizing::Fixed, {30, 56}},
    {"notch-rect", "card notched-rectangle", "card"},
    {"doc", "document", "document"},
    {"docs", "documents st-doc stacked-document", "multi-document"},
    {"delay", "half-rounded-rectangle", "delay"},
    {"h-cyl", "das horizontal-cylinder", "queue"},
    {"curv-trap", "curved-trapezoid display", "display"},
    {"win-pane", "internal-storage window-pane", "internal-storage"},
    {"sl-rect", "manual-input sloped-rectangle", "manual-input"},
    {"bow-rect", "stored-data bow-tie-rectangle", "stored-data"},
    {"flag", "paper-tape", "tape"},

    symbol("cross-circ", "summary crossed-circle", "summing-junction", {40, 40}),
    symbol("hourglass", "collate", "collate", {36, 36}),
    symbol("fr-circ", "stop framed-circle", "bullseye", {22, 22}, ShapeWords::Solid),
    symbol("sm-circ", "start small-circle", "ellipse", {16, 16}, ShapeWords::Solid),
    symbol("f-circ", "junction filled-circle anchor", "ellipse", {14, 14}, ShapeWords::Solid),
    symbol("fork", "join", "rectangle", {72, 8}, ShapeWords::Solid),
    symbol("choice", "", "diamond", {28, 28}),
    symbol("bolt", "com-link lightning-bolt", "rectangle", {32, 56}, ShapeWords::None,
           "M1 0 L0 .56 L.42 .56 L0 1 L1 .44 L.58 .44 Z"),

    drawn("odd", "", "predefined-process", "M0 0 L1 0 L1 1 L0 1 L.12 .5 Z"),
    drawn("lin-rect", "lined-rectangle lined-process lin-proc shaded-process", "predefined-process", boxOutline,
          "M.08 0 L.08 1"),
    drawn("div-rect", "div-proc divided-rectangle divided-process", "internal-storage", boxOutline, "M0 .2 L1 .2"),
    drawn("tag-rect", "tagged-rectangle tag-proc tagged-process", "rectangle", boxOutline, "M.88 1 L1 .7"),
    drawn("st-rect", "procs processes stacked-rectangle", "cube",
          "M0 .2 L.04 .2 L.04 .1 L.08 .1 L.08 0 L1 0 L1 .8 L.96 .8 L.96 .9 L.92 .9 L.92 1 L0 1 Z",
          "M.04 .2 L.92 .2 L.92 .9 M.08 .1 L.96 .1 L.96 .8"),
    drawn("lin-doc", "lined-document", "document", pageOutline, "M.07 0 L.07 .95"),
    drawn("tag-doc", "tagged-document", "document", pageOutline, "M.82 .76 L1 .5"),
    drawn("lin-cyl", "disk lined-cylinder", "cylinder", "M0 .12 C0 -.04 1 -.04 1 .12 L1 .88 C1 1.04 0 1.04 0 .88 Z",
          "M0 .12 C0 .28 1 .28 1 .12 M0 .2 C0 .36 1 .36 1 .2"),
    drawn("bucket", "", "cylinder", "M0 .12 C0 -.04 1 -.04 1 .12 L.9 .9 C.9 1.03 .1 1.03 .1 .9 Z",
          "M0 .12 C0 .28 1 .28 1 .12"),
    drawn("notch-pent", "loop-limit notched-pentagon", "rectangle", "M.12 0 L.88 0 L1 .25 L1 1 L0 1 L0 .25 Z"),
    drawn("browser", "", "internal-storage", boxOutline,
          "M0 .22 L1 .22 M.06 .11 L.08 .11 M.13 .11 L.15 .11 M.2 .11 L.22 .11"),
    drawn("console", "", "internal-storage", boxOutline, "M.05 .08 L.1 .16 L.05 .24 M.13 .24 L.2 .24"),
    drawn("bang", "", "cloud",
          "M0 .5 L.09 .38 L.04 .18 L.2 .18 L.26 0 L.4 .11 L.52 0 L.62 .12 L.78 .02 L.82 .2 L.97 .2 L.91 .39 L1 .52 L.9 "
          ".63 L.95 .83 L.8 .82 L.73 1 L.6 .89 L.48 1 L.38 .88 L.22 .98 L.18 .8 L.03 .8 L.09 .62 Z"),
    drawn("datastore", "data-store", "rectangle", "", "M0 0 L1 0 M0 1 L1 1"),
    drawn("brace", "comment brace-l", "predefined-process", "",
          "M.1 0 C.07 0 .05 .05 .05 .15 L.05 .35 C.05 .45 .03 .5 0 .5 C.03 .5 .05 .55 .05 .65 L.05 .85 C.05 .95 .07 1 "
          ".1 1"),
    drawn("brace-r", "", "predefined-process", "",
          "M.9 0 C.93 0 .95 .05 .95 .15 L.95 .35 C.95 .45 .97 .5 1 .5 C.97 .5 .95 .55 .95 .65 L.95 .85 C.95 .95 .93 1 "
          ".9 1"),
    drawn("braces", "", "predefined-process", "",
          "M.1 0 C.07 0 .05 .05 .05 .15 L.05 .35 C.05 .45 .03 .5 0 .5 C.03 .5 .05 .55 .05 .65 L.05 .85 C.05 .95 .07 1 "
          ".1 1 M.9 0 C.93 0 .95 .05 .95 .15 L.95 .35 C.95 .45 .97 .5 1 .5 C.97 .5 .95 .55 .95 .65 L.95 .85 C.95 .95 "
          ".93 1 .9 1"),
});

constexpr auto bracketForms = std::to_array<ShapeBrackets>({
    {"(((", ")))", "dbl-circ"},
    {"((", "))", "circle"},
    {"([", "])", "stadium"},
    {"(-", "-)", "ellipse"},
    {"(", ")", "rounded"},
    {"[[", "]]", "fr-rect"},
    {"[(", ")]", "cyl"},
    {"[/", "/]", "lean-r"},
    {"[/", "\\]", "trap-b"},
    {"[\\", "\\]", "lean-l"},
    {"[\\", "/]", "trap-t"},
    {"[", "]", "rect"},
    {"{{", "}}", "hex"},
    {"{", "}", "diam"},
    {">", "]", "odd"},
});

/// For shapes of ours that Mermaid lacks. The rest become rectangles.
constexpr auto nearestShapes = std::to_array<Meaning<std::string_view>>({
    {"octagon", "hex"},
    {"pentagon", "notch-pent"},
    {"off-page", "trap-t"},
    {"right-triangle", "tri"},
    {"star", "bang"},
    {"chevron", "odd"},
    {"block-arrow", "odd"},
    {"double-arrow", "hex"},
    {"or", "cross-circ"},
    {"callout", "rounded"},
    {"component", "fr-rect"},
});

const NodeShape* firstRowFor(std::string_view ours, bool flipX, int quarterTurns)
{
    const auto* row = std::ranges::find_if(nodeShapes, [&](const NodeShape& shape) {
        return shape.ours == ours && shape.outline.empty() && shape.flipX == flipX &&
               shape.quarterTurns == quarterTurns;
    });
    return row == nodeShapes.end() ? nullptr : row;
}

Element sampleOf(const NodeShape& shape)
{
    Element element = usualNode({}, shape.ours);
    ShapeBody& body = element.edit<ShapeBody>();
    body.frame = {.width = shape.size.x, .height = shape.size.y, .flipX = shape.flipX};
    body.quarterTurns = shape.quarterTurns;
    if (firstRowFor(shape.ours, shape.flipX, shape.quarterTurns) != &shape)
        body.original = shape.name;
    if (!shape.outline.empty())
        body.outline.push_back({.path = Path::fromSvg(shape.outline)});
    if (!shape.lines.empty())
        body.outline.push_back({.path = Path::fromSvg(shape.lines), .fill = Color{}});
    if (shape.words == ShapeWords::Solid)
        element.style.edit().fill = element.style->stroke;
    return element;
}

/// Nodes of one shape share its body and its style.
const Element& sharedSampleOf(const NodeShape& shape)
{
    static const auto samples = [] {
        std::array<Element, nodeShapes.size()> all;
        std::ranges::transform(nodeShapes, all.begin(), sampleOf);
        return all;
    }();
    return samples[&shape - nodeShapes.data()];
}

} // namespace

std::span<const ShapeBrackets> shapeBrackets()
{
    return bracketForms;
}

const NodeShape* findNodeShape(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const NodeShape*> all;
        for (const NodeShape& shape : nodeShapes) {
            all.emplace(shape.name, &shape);
            for (const std::string_view alias : drawio::wordsOf(shape.aliases))
                all.emplace(alias, &shape);
        }
        return all;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

const NodeShape& nodeShape(std::string_view name)
{
    const NodeShape* shape = findNodeShape(name);
    return shape ? *shape : nodeShapes.front();
}

void setShape(GraphNode& node, const NodeShape& shape, Direction flow)
{
    Id id = std::move(node.element.id);
    node.element = sharedSampleOf(shape);
    node.element.id = std::move(id);
    node.sizing = shape.sizing;
    if (shape.name == "fork" && runsSideways(flow))
        node.element.setFrame({.width = shape.size.y, .height = shape.size.x});
}

Style usualStyleOf(const NodeShape& shape)
{
    return *sharedSampleOf(shape).style;
}

const NodeShape& nodeShapeOf(const Element& element, Notes& notes)
{
    const auto* body = element.as<ShapeBody>();
    if (!body)
        return nodeShapes.front();
    // A symbol that has been given a label would lose it.
    const auto showsAll = [&](const NodeShape& shape) {
        return shape.words == ShapeWords::Inside || element.labelCount() == 0;
    };
    const NodeShape* named = findNodeShape(body->original);
    if (named && named->name == body->original && named->ours == body->shape && showsAll(*named))
        return *named;
    const NodeShape* shape = firstRowFor(body->shape, body->frame.flipX != body->frame.flipY,
                                         (body->quarterTurns + (body->frame.flipY ? 2 : 0)) % 4);
    shape = shape ? shape : firstRowFor(body->shape, false, body->frame.flipY && body->shape == "triangle" ? 2 : 0);
    if (shape && showsAll(*shape) && body->outline.empty())
        return *shape;
    notes.add("Shapes written as the nearest that Mermaid has", body->original.empty() ? body->shape : body->original);
    shape = shape ? shape : &nodeShape(meaningOf(body->shape, nearestShapes).value_or("rect"));
    return showsAll(*shape) ? *shape : nodeShape("circle");
}

} // namespace nearside::mermaid
