#include "core/formats/jsoncanvas/jsoncanvas.h"

#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/formats/foreign/draft.h"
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
                .padding = 10,
                .breakWords = true};
    Label label;
    if (type == "group") {
        body.container = true;
        style.fill = color.faded(0.06);
        style.fontSize = 20;
        style.align = Align::Left;
        style.textPlace = TextPlace::Above;
        style.padding = 6;
        style.wrap = false;
        label = Label::plain(node["label"].name());
        if (const JsonNode background = node["background"])
            notes.add("Background pictures left out", background.text());
    } else if (type == "text") {
        label = labelFromMarkdown(node["text"].name(), cardFontSize, notes);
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
    checkLimits(element);
    return element;
}

/// From back to front. Wherever it is listed, a group lies behind the cards and the smaller groups, as in Obsidian.
std::vector<Element> nodesOf(const JsonTree& file, Notes& notes)
{
    std::vector<Element> nodes;
    forEachReporting(file["nodes"].elements(),
                     [&](const JsonNode& node) { node.readOrLeaveOut([&] { nodes.push_back(nodeOf(node, notes)); }); });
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
    if (!besides.contains(targets[0]) && !besides.contains(targets[1]))
        throw Error{"both of its nodes are missing"};
    for (const End end : bothEnds) {
        const Id& target = targets[static_cast<int>(end)];
        Glue glue{target};
        if (const auto side = meaningOf(edge[end == End::Start ? "fromSide" : "toSide"].text(), sides))
            glue.spot = Glue::Port{*side};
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
    element.setLabel(Label::plain(edge["label"].name()));
    checkLimits(element);
    return element;
}

bool isNode(const JsonGlance& item)
{
    const std::string_view type = item.string("type");
    return (type == "text" || type == "file" || type == "link" || type == "group") && (item.has("x") || item.has("y"));
}

bool isEdge(const JsonGlance& item)
{
    return item.has("fromNode") && item.has("toNode");
}

bool startsWithEmpty(std::string_view json, char opening, char closing)
{
    return json.starts_with(opening) && trimmed(json.substr(1)).starts_with(closing);
}

/// Both lists are optional, and Obsidian saves a new canvas with neither.
bool isEmptyCanvas(std::string_view bytes, const JsonGlance& top)
{
    const std::string_view text = trimmed(withoutByteOrderMark(bytes));
    if (startsWithEmpty(text, '{', '}'))
        return text.find('}') + 1 == text.size();
    const auto emptyLists = std::ranges::count_if(std::array{top.from("nodes"), top.from("edges")}, [](auto list) {
        return startsWithEmpty(list, '[', ']') || list.starts_with("null");
    });
    return emptyLists > 0 && std::cmp_equal(top.size(), emptyLists + int{top.has("metadata")});
}

} // namespace
} // namespace nearside::jsoncanvas

bool nearside::isJsonCanvas(std::string_view bytes)
{
    using namespace jsoncanvas;
    const JsonGlance top(bytes);
    const std::vector<JsonGlance> nodes = top.firstObjectsIn("nodes");
    if (!nodes.empty())
        return std::ranges::any_of(nodes, isNode);
    return std::ranges::any_of(top.firstObjectsIn("edges"), isEdge) || isEmptyCanvas(bytes, top);
}

nearside::Reading nearside::readJsonCanvas(std::string_view bytes)
{
    DocumentBuilder builder;
    const JsonTree file(bytes, builder.notes());
    std::vector<Element> elements = jsoncanvas::nodesOf(file, builder.notes());
    jsoncanvas::Besides besides;
    for (const Element& node : elements)
        besides.emplace(node.id, node.frame()->at({1, 0.5}) + Vector{60, 0});
    for (const JsonNode& edge : file["edges"].elements())
        edge.readOrLeaveOut([&] { elements.push_back(jsoncanvas::edgeOf(edge, besides, builder.notes())); });
    for (Element& element : elements)
        builder.add(std::move(element));
    builder.endPage({.name = defaultPageName(0)});
    return builder.finish();
}
