#include "core/formats/diagramo/diagramo.h"

#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/formats/diagramo/primitives.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/json_glance.h"
#include "core/formats/foreign/lookup.h"
#include "core/formats/foreign/web_color.h"

namespace nearside::diagramo {
namespace {

/// Any other figure keeps its own outline.
constexpr auto shapes = std::to_array<Meaning<std::string_view>>({
    {"Rectangle", "rectangle"},
    {"Square", "rectangle"},
    {"RoundedRectangle", "rounded"},
    {"Circle", "ellipse"},
    {"Ellipse", "ellipse"},
    {"Diamond", "diamond"},
});

constexpr auto arrowheads = std::to_array<Meaning<Arrowhead>>(
    {{"Arrow", Arrowhead::Open}, {"Empty", Arrowhead::Triangle}, {"Filled", Arrowhead::Arrow}});
constexpr auto routes =
    std::to_array<Meaning<Route>>({{"jagged", Route::Elbow}, {"round", Route::Elbow}, {"organic", Route::Curved}});

/// An organic connector is drawn towards its corners, not through them.
Polyline pulledInside(const Polyline& corners)
{
    Polyline points{corners.front()};
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const Vector back = (corners[i - 1] - corners[i]) / (i == 1 ? 4 : 8);
        const Vector ahead = (corners[i + 1] - corners[i]) / (i + 2 == corners.size() ? 4 : 8);
        points.push_back(corners[i] + back + ahead);
    }
    points.push_back(corners.back());
    return points;
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : file_(bytes, draft_.notes()) {}

    Reading read()
    {
        for (const JsonNode& container : file_["s"]["containers"].elements())
            container.readOrLeaveOut([&] { addFigure(container, "container"); });
        forEachReporting(file_["s"]["figures"].elements(),
                         [&](const JsonNode& figure) { figure.readOrLeaveOut([&] { addFigure(figure, "figure"); }); });
        findGlue();
        for (const JsonNode& connector : file_["m"]["connectors"].elements())
            connector.readOrLeaveOut([&] { addConnector(connector); });
        const Color background = webColor(file_["c"]["fillColor"].text(), white, notes());
        return draft_.finish({.name = defaultPageName(0), .background = background == white ? Color{} : background});
    }

private:
    Notes& notes() { return draft_.notes(); }

    /// Each kind of object may be numbered on its own.
    static Id idOf(std::string_view kind, const JsonNode& number) { return std::string(kind) + '-' + number.name(); }

    Style styleOf(const JsonNode& owner)
    {
        const JsonNode style = owner["style"];
        if (!style["colorStops"].items().empty())
            notes().add("Gradients drawn in one colour");
        return {.stroke = webColor(style["strokeStyle"].text(), black, notes()),
                .width = style["lineWidth"].number(1),
                .dash = valueNamed<Dash>(style["lineStyle"].text()).value_or(Dash::Solid),
                .fill = webColor(style["fillStyle"].text(), {}, notes()),
                .wrap = false};
    }

    /// The first text sets the style's font, and the others say how they differ.
    void addText(Element& element, const JsonNode& text, double slack)
    {
        const Polyline axis = polylineOf(text["vector"]);
        if (axis.empty() || text["str"].name().empty())
            return;
        const double size = text["size"].number(12);
        const Color color = webColor(text["style"]["fillStyle"].text(), black, notes());
        TextFormat format{.underline = text["underlined"].flag()};
        if (element.extras->labels.empty()) {
            Style& style = element.style.edit();
            style.font = text["font"].text() == "Arial" ? "" : text["font"].text();
            style.fontSize = size;
            style.lineSpacing = roundToDecimals(1 + text["lineSpacing"].number(3) / std::max(size, 1.0), 2);
            style.textColor = color;
        } else {
            format.fontSize = size;
            format.color = color;
        }
        // A text is centred on its anchor as a block, whichever way its lines are aligned within that.
        if (const auto align = valueNamed<Align>(text["align"].text()); align && align != Align::Center)
            format.align = align;
        addLabelAt(element, Label().append(text["str"].name(), format), axis.front(), slack);
    }

    /// Gives the body the frame that the artwork fills when it is turned upright, and its outline in fractions of that.
    static void fit(ShapeBody& body, const Artwork& artwork, const Polyline& axis)
    {
        const double rotation =
            axis.size() < 2 || axis[0] == axis[1] ? 0 : roundToDecimals((axis[1] - axis[0]).degrees() + 90, 2);
        const Transform upright = Transform::rotation(-rotation);
        Rect box;
        for (const OutlinePart& part : artwork.parts)
            box = box.united(part.path.transformed(upright).bounds());
        if (box.empty()) {
            const Polyline anchor = artwork.texts.empty() ? axis : polylineOf(artwork.texts.front()["vector"]);
            const Point centre = upright(anchor.empty() ? Point{} : anchor.front());
            box = Rect::between(centre - Vector{30, 10}, centre + Vector{30, 10});
        }
        const Point corner = upright.inverse()(box.centre()) - Vector{box.width(), box.height()} / 2;
        const auto tidy = [](double number) { return roundToDecimals(number, 2); };
        body.frame = {tidy(corner.x), tidy(corner.y), tidy(box.width()), tidy(box.height()), rotation};
        body.outline = artwork.parts;
        for (OutlinePart& part : body.outline)
            part.path = part.path.transformed(upright.then(toFractionsOf(box)));
    }

    void addFigure(const JsonNode& figure, std::string_view kind)
    {
        Style style = styleOf(figure);
        const Artwork artwork = artworkOf(figure, style, notes());
        ShapeBody body{.shape = artwork.parts.empty() ? "text" : "rectangle", .container = kind == "container"};
        fit(body, artwork, polylineOf(figure["rotationCoords"]));
        const auto known = body.container ? "rectangle" : meaningOf(figure["name"].text(), shapes);
        if (!artwork.picture.empty()) {
            body = standIn(body.frame, artwork.picture, notes());
        } else if (known && body.outline.size() == 1) {
            body.shape = *known;
            style.fill = body.outline.front().fill.value_or(style.fill);
            style.stroke = body.outline.front().stroke.value_or(style.stroke);
            body.outline.clear();
        }
        Element element{.id = idOf(kind, figure["id"]), .body = std::move(body), .style = style};
        for (const JsonNode& text : artwork.texts)
            addText(element, text, 4);
        if (element.extras->labels.empty() && !artwork.picture.empty())
            element.setLabel(Label::plain(artwork.picture.substr(artwork.picture.rfind('/') + 1)));
        if (figure["groupId"].number(-1) >= 0)
            element.extras.edit().group = idOf("group", figure["groupId"]);
        if (const std::string_view link = figure["url"].text(); !link.empty())
            notes().add("Links left out", link);
        draft_.add(std::move(element));
    }

    /// A glue joins two connection points. A connector owns two of those, listed start first.
    void findGlue()
    {
        std::unordered_map<Id, Id> owners;
        std::unordered_map<Id, std::size_t> endsSeen;
        std::unordered_map<Id, std::size_t> ends;
        for (const JsonNode& point : file_["m"]["connectionPoints"].items()) {
            const std::string_view kind = point["type"].text("figure");
            const Id owner = idOf(kind, point["parentId"]);
            owners.emplace(point["id"].name(), owner);
            if (kind == "connector")
                ends.emplace(point["id"].name(), std::min<std::size_t>(endsSeen[owner]++, 1));
        }
        for (const JsonNode& glue : file_["m"]["glues"].items()) {
            Id target = glue["id1"].name();
            Id end = glue["id2"].name();
            if (!ends.contains(end))
                std::swap(target, end);
            if (ends.contains(end) && owners.contains(target))
                targets_[owners[end]][ends[end]] = owners[target];
            else
                notes().add("Line ends glued to nothing on their page, set free");
        }
    }

    void addConnector(const JsonNode& connector)
    {
        const Polyline points = polylineOf(connector["turningPoints"]);
        if (points.empty())
            connector["turningPoints"].fail("holds no points");
        const Id id = idOf("connector", connector["id"]);
        const Route route = meaningOf(connector["type"].text(), routes).value_or(Route::Straight);
        LineBody line = lineThrough(route == Route::Curved ? pulledInside(points) : points, route);
        for (const End end : bothEnds)
            attach(line, end, targets_[id][static_cast<int>(end)]);
        Style style = styleOf(connector);
        style.startArrow = meaningOf(connector["startStyle"].text(), arrowheads).value_or(Arrowhead::None);
        style.endArrow = meaningOf(connector["endStyle"].text(), arrowheads).value_or(Arrowhead::None);
        if (style.startArrow != Arrowhead::None || style.endArrow != Arrowhead::None)
            setArrowLength(style, 10 + style.width);
        Element element{.id = id, .body = std::move(line), .style = style};
        addText(element, connector["middleText"], std::numeric_limits<double>::infinity());
        draft_.add(std::move(element));
    }

    Draft draft_;
    JsonTree file_;
    std::unordered_map<Id, std::array<Id, 2>> targets_; ///< By connector, then by `End`.
};

} // namespace
} // namespace nearside::diagramo

bool nearside::isDiagramo(std::string_view bytes)
{
    const JsonGlance top(bytes);
    return JsonGlance(top.from("c")).string("oType") == "CanvasProps" ||
           JsonGlance(top.from("s")).string("oType") == "Stack";
}

nearside::Reading nearside::readDiagramo(std::string_view bytes)
{
    return diagramo::Reader(bytes).read();
}
