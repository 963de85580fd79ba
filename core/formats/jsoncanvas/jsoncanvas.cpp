#include "core/formats/jsoncanvas/jsoncanvas.h"

#include "core/base/progress.h"
#include "core/formats/foreign/json_glance.h"
#include "core/formats/foreign/json_tree.h"
#include "core/formats/foreign/lookup.h"
#include "core/formats/foreign/web_color.h"
#include "core/formats/jsoncanvas/fitting.h"
#include "core/formats/jsoncanvas/markdown.h"

namespace nearside::jsoncanvas {
namespace {

constexpr Color grey = Color::rgb(0xa0a4ab);
constexpr double cardFontSize = 16;

constexpr auto presets = std::to_array<Meaning<Color>>({
    {"1", Color::rgb(0xe93147)},
    {"2", Color::rgb(0xec7500)},
    {"3", Color::rgb(0xe0ac00)},
    {"4", Color::rgb(0x08b94e)},
    {"5", Color::rgb(0x00bfbc)},
    {"6", Color::rgb(0x7852ee)},
});

constexpr auto sides =
    std::to_array<Meaning<Point>>({{"top", {0.5, 0}}, {"right", {1, 0.5}}, {"bottom", {0.5, 1}}, {"left", {0, 0.5}}});

// These three are the Advanced Canvas plug-in's, under "styleAttributes".
constexpr auto shapes = std::to_array<Meaning<std::string_view>>({
    {"pill", "terminator"},
    {"diamond", "diamond"},
    {"parallelogram", "parallelogram"},
    {"circle", "ellipse"},
    {"predefined-process", "predefined-process"},
    {"document", "document"},
    {"database", "cylinder"},
});
constexpr auto dashes = std::to_array<Meaning<Dash>>({{"dashed", Dash::Dashed},
                                                      {"short-dashed", Dash::Dashed},
                                                      {"long-dashed", Dash::Dashed},
                                                      {"dotted", Dash::Dotted}});
constexpr auto routes =
    std::to_array<Meaning<Route>>({{"direct", Route::Straight}, {"square", Route::Elbow}, {"a-star", Route::Elbow}});

Color colorOf(const JsonNode& item, Notes& notes)
{
    const std::string name = item["color"].name();
    const auto preset = meaningOf(name, presets);
    return preset ? *preset : webColor(name, grey, notes);
}

Element nodeOf(const JsonNode& node, Notes& notes)
{
    const Color color = colorOf(node, notes);
    const JsonNode extra = node["styleAttributes"];
    const std::string_view type = node["type"].text();
    ShapeBody body{.frame = {node["x"].number(), node["y"].number(), node["width"].number(), node["height"].number()}};
    Style style{.stroke = extra["border"].text() == "invisible" ? Color{} : color,
                .dash = meaningOf(extra["border"].text(), dashes).value_or(Dash::Solid),
                .fill = node["color"] ? white.mixed(color, 0.08) : white,
                .cornerRadius = 8,
                .fontSize = cardFontSize,
                .padding = 10};
    Label label;
    if (type == "group") {
        body.container = true;
        style.fill = color.faded(0.06);
        style.fontSize = 20;
        style.align = Align::Left;
        style.textPlace = TextPlace::Above;
        style.padding = 6;
        style.wrap = false;
        label = Label::plain(node["label"].text());
        if (const JsonNode background = node["background"])
            notes.add("Background pictures left out", background.text());
    } else if (type == "text") {
        label = labelFromMarkdown(node["text"].text(), cardFontSize, notes);
        const auto shape = meaningOf(extra["shape"].text(), shapes);
        body.shape = shape.value_or(body.shape);
        style.align = valueNamed<Align>(extra["textAlign"].text()).value_or(Align::Left);
        style.verticalAlign =
            shape || label.text().find('\n') == std::string::npos ? VerticalAlign::Middle : VerticalAlign::Top;
        if (shrinkToFit(label, style, body.frame))
            notes.add("Texts made smaller to fit their cards");
    } else {
        const std::string name = node["file"] ? node["file"].name() + node["subpath"].name() : node["url"].name();
        notes.add("Files and web pages drawn as named boxes", name);
        body.original = type;
        label = Label::plain(name.empty() ? node["text"].text(type) : name);
    }
    Element element{.id = node["id"].name(), .body = std::move(body), .style = style};
    element.setLabel(std::move(label));
    return element;
}

/// From back to front. Wherever it is listed, a group lies behind the cards and the smaller groups, as in Obsidian.
std::vector<Element> nodesOf(const JsonTree& file, Notes& notes)
{
    std::vector<Element> nodes;
    forEachReporting(file["nodes"].items(), [&](const JsonNode& node) { nodes.push_back(nodeOf(node, notes)); });
    std::ranges::stable_sort(nodes, std::greater{}, [](const Element& node) {
        const ShapeBody& body = *node.as<ShapeBody>();
        return body.container ? body.frame.width * body.frame.height : 0;
    });
    return nodes;
}

/// A point beside each node, by its id.
using Besides = std::unordered_map<Id, Point>;

Element edgeOf(const JsonNode& edge, const Besides& besides, Notes& notes)
{
    const JsonNode extra = edge["styleAttributes"];
    LineBody line{.routing =
                      Routing{.route = meaningOf(extra["pathfindingMethod"].text(), routes).value_or(Route::Curved)}};
    const std::array targets{edge["fromNode"].name(), edge["toNode"].name()};
    for (const End end : bothEnds) {
        const Id& target = targets[static_cast<int>(end)];
        Glue glue{target};
        if (const auto side = meaningOf(edge[end == End::Start ? "fromSide" : "toSide"].text(), sides))
            glue.place = Glue::Port{*side};
        // An end whose node is missing is set free here, beside the other.
        const auto other = besides.find(targets[static_cast<int>(opposite(end))]);
        line.setEnd(end, other == besides.end() ? Point{} : other->second, std::move(glue));
    }
    const auto head = [](std::string_view end) { return end == "arrow" ? Arrowhead::Arrow : Arrowhead::None; };
    const Style style{.stroke = colorOf(edge, notes),
                      .dash = meaningOf(extra["path"].text(), dashes).value_or(Dash::Solid),
                      .startArrow = head(edge["fromEnd"].text("none")),
                      .endArrow = head(edge["toEnd"].text("arrow")),
                      .arrowScale = 1.3,
                      .textBackground = white.faded(0.85)};
    Element element{.id = edge["id"].name(), .body = std::move(line), .style = style};
    element.setLabel(Label::plain(edge["label"].text()));
    return element;
}

} // namespace
} // namespace nearside::jsoncanvas

bool nearside::isJsonCanvas(std::string_view bytes)
{
    const JsonGlance top(bytes);
    if (!top.from("nodes").starts_with('['))
        return false;
    const std::string_view nodes = trimmed(top.from("nodes").substr(1));
    if (nodes.starts_with(']'))
        return std::cmp_equal(top.size(), 1 + int{top.has("edges")} + int{top.has("metadata")});
    const JsonGlance first(nodes);
    const std::string_view type = first.string("type");
    return (type == "text" || type == "file" || type == "link" || type == "group") &&
           (first.has("x") || first.has("y"));
}

nearside::Reading nearside::readJsonCanvas(std::string_view bytes)
{
    const JsonTree file(bytes);
    DocumentBuilder builder;
    jsoncanvas::Besides besides;
    for (Element& element : jsoncanvas::nodesOf(file, builder.notes())) {
        besides.emplace(element.id, element.frame()->at({1, 0.5}) + Vector{60, 0});
        builder.add(std::move(element));
    }
    for (const JsonNode& edge : file["edges"].items())
        builder.add(jsoncanvas::edgeOf(edge, besides, builder.notes()));
    builder.endPage({.name = defaultPageName(0)});
    return builder.finish();
}
