#include "core/formats/excalidraw/excalidraw.h"

#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/formats/excalidraw/appearance.h"
#include "core/formats/excalidraw/pictures.h"
#include "core/formats/foreign/draft.h"
#include "core/formats/foreign/json_glance.h"
#include "core/formats/foreign/web_color.h"

namespace nearside::excalidraw {
namespace {

/// Files hold 17 digits, which make ours hard to read.
double tidy(double number)
{
    return roundToDecimals(number, 2);
}

Frame frameOf(const JsonNode& element)
{
    const auto read = [&](std::string_view key) { return tidy(element[key].number(0)); };
    const Point corner{read("x"), read("y")};
    Frame frame = Frame::of(Rect::between(corner, corner + Vector{read("width"), read("height")}));
    frame.width = tidy(frame.width);
    frame.height = tidy(frame.height);
    frame.rotation = tidy(toDegrees(element["angle"].number(0)));
    return frame;
}

/// The points of a line, an arrow or a freehand stroke, on the page.
Polyline courseOf(const JsonNode& element)
{
    const Point origin{element["x"].number(0), element["y"].number(0)};
    Polyline points;
    for (const JsonNode& point : element["points"].items()) {
        const std::vector<JsonNode> pair = point.items();
        if (pair.size() < 2)
            point.fail("a point needs two numbers");
        points.push_back(origin + Vector{pair[0].number(), pair[1].number()});
    }
    if (points.empty())
        points = {origin, origin + Vector{element["width"].number(0), element["height"].number(0)}};
    const Transform turn = Transform::rotation(toDegrees(element["angle"].number(0)), Rect::bounding(points).centre());
    for (Point& point : points)
        point = {tidy(turn(point).x), tidy(turn(point).y)};
    return points;
}

/// Excalidraw fills any stroke that ends near its start.
bool isLoop(const Polyline& points)
{
    return points.size() > 3 && points.front().near(points.back(), 8);
}

/// The text as it was typed, broken at the spaces where Excalidraw had wrapped it.
std::string brokenAtSpaces(const JsonNode& text)
{
    const std::string_view wrapped = text["text"].text();
    std::string typed(text["originalText"].text(wrapped));
    const auto isSpace = [](char character) { return character == ' ' || character == '\n'; };
    std::size_t at = 0;
    bool lineEnded = false;
    for (const char character : wrapped) {
        lineEnded = lineEnded || character == '\n';
        if (isSpace(character))
            continue;
        const std::size_t next = typed.find_first_not_of(" \n", at);
        if (next == std::string::npos || typed[next] != character)
            return std::string(wrapped);
        if (lineEnded && next > at && std::string_view(typed).substr(at, next - at).find('\n') == std::string::npos)
            typed[next - 1] = '\n';
        lineEnded = false;
        at = next + 1;
    }
    return typed;
}

Label typedLabel(const JsonNode& text)
{
    const std::string_view typed = text["originalText"].text();
    return Label::plain(typed.empty() ? text["text"].text() : typed);
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : file_(bytes), pictures_(file_["files"]) {}

    Reading read()
    {
        if (!file_["elements"])
            file_["elements"].fail("the list is missing");
        std::vector<JsonNode> elements = file_["elements"].items();
        std::erase_if(elements, [](const JsonNode& element) {
            return !element || element["isDeleted"].flag() || element["type"].text() == "selection";
        });
        findLabels(elements);
        forEachReporting(elements, [&](const JsonNode& element) {
            if (element["type"].text() != "text" || !containers_.contains(element["id"].name()))
                add(element);
        });
        const Color background = webColor(file_["appState"]["viewBackgroundColor"].text(), white, notes());
        return draft_.finish({.name = defaultPageName(0), .background = background == white ? Color{} : background});
    }

private:
    Notes& notes() { return draft_.notes(); }

    void findLabels(const std::vector<JsonNode>& elements)
    {
        std::unordered_set<Id> vacant;
        for (const JsonNode& element : elements)
            if (const auto type = element["type"].text();
                type == "rectangle" || type == "ellipse" || type == "diamond" || type == "arrow")
                vacant.insert(element["id"].name());
        for (const JsonNode& text : elements) {
            const Id container = text["containerId"].name();
            const Id id = text["id"].name();
            if (!container.empty() && !id.empty() && text["type"].text() == "text" && vacant.erase(container) > 0) {
                labels_.emplace(container, text);
                containers_.emplace(id, container);
            }
        }
    }

    void add(const JsonNode& source)
    {
        const std::string_view type = source["type"].text();
        Element element = type == "text"                            ? freeText(source)
                          : type == "line" || type == "arrow"       ? line(source)
                          : type == "freedraw" || type == "draw"    ? freehand(source)
                          : type == "frame" || type == "magicframe" ? frame(source)
                          : type == "image"                         ? image(source)
                                                                    : shape(source);
        element.id = source["id"].name();
        if (const auto label = labels_.find(element.id); label != labels_.end())
            addLabel(element, label->second);
        if (const std::vector<JsonNode> groups = source["groupIds"].items(); !groups.empty())
            element.extras.edit().group = addGroups(groups);
        if (source["locked"].flag())
            element.extras.edit().locked = true;
        if (const std::string_view link = source["link"].text(); !link.empty() && element.text() != link)
            notes().add("Links left out", link);
        draft_.add(std::move(element));
    }

    /// They are listed from the innermost out, and that one is returned.
    Id addGroups(const std::vector<JsonNode>& ids)
    {
        for (std::size_t i = 0; i < ids.size() && groups_.insert(ids[i].name()).second; ++i)
            draft_.add(Group{.id = ids[i].name(), .parent = i + 1 < ids.size() ? ids[i + 1].name() : Id{}});
        return ids.front().name();
    }

    void addLabel(Element& element, const JsonNode& text)
    {
        Style& style = element.style.edit();
        takeLettering(style, text, notes());
        const auto* body = element.as<LineBody>();
        if (!body) {
            // A label has an opacity of its own, and ours share their element's.
            if (const double opacity = text["opacity"].number(100) / 100; opacity != style.opacity) {
                style.stroke = style.stroke.faded(style.opacity);
                style.fill = style.fill.faded(style.opacity);
                style.textColor = style.textColor.faded(opacity);
                style.opacity = 1;
            }
            style.padding = 5;
            element.setLabel(typedLabel(text));
            return;
        }
        // Its saved position may be stale. It is drawn on the middle point, or else on the middle segment.
        style.align = Align::Center;
        style.verticalAlign = VerticalAlign::Middle;
        const Polyline points = pointsOf(*body);
        const Point middle = Line{points[(points.size() - 1) / 2], points[points.size() / 2]}.pointAt(0.5);
        addLabelAt(element, Label::plain(brokenAtSpaces(text)), middle, std::numeric_limits<double>::infinity());
    }

    Element shape(const JsonNode& source)
    {
        const std::string_view type = source["type"].text();
        Style style = styleOf(source, notes());
        if (type == "rectangle")
            style.cornerRadius = cornerRadiusOf(source);
        if (type == "rectangle" || type == "ellipse" || type == "diamond")
            return {.body = ShapeBody{.frame = frameOf(source), .shape = std::string(type)}, .style = style};
        return labelledBox(source, source["link"].text(type));
    }

    Element labelledBox(const JsonNode& source, std::string_view text)
    {
        Style style = styleOf(source, notes());
        if (!style.stroke.visible())
            style.stroke = Style{}.stroke;
        Element box{.body = standIn(frameOf(source), source["type"].text(), notes()), .style = style};
        box.setLabel(Label::plain(text));
        return box;
    }

    Element freeText(const JsonNode& source)
    {
        Style style{
            .opacity = source["opacity"].number(100) / 100, .wrap = !source["autoResize"].flag(true), .padding = 0};
        takeLettering(style, source, notes());
        Element text{.body = ShapeBody{.frame = frameOf(source), .shape = "text"}, .style = style};
        text.setLabel(style.wrap ? typedLabel(source) : Label::plain(brokenAtSpaces(source)));
        return text;
    }

    Element frame(const JsonNode& source) const
    {
        const Style style{.stroke = Color::rgb(0xbbbbbb),
                          .fill = {},
                          .cornerRadius = 8,
                          .textColor = Color::rgb(0x777777),
                          .align = Align::Left,
                          .textPlace = TextPlace::Above,
                          .wrap = false,
                          .padding = 3};
        Element frame{.body = ShapeBody{.frame = frameOf(source), .container = true}, .style = style};
        frame.setLabel(Label::plain(source["name"].text("Frame")));
        return frame;
    }

    Element image(const JsonNode& source)
    {
        auto picture = pictures_.shownBy(source, notes());
        if (!picture)
            return labelledBox(source, "Picture");
        Frame frame = frameOf(source);
        if (const std::vector<JsonNode> scale = source["scale"].items(); scale.size() == 2) {
            frame.flipX = scale[0].number() < 0;
            frame.flipY = scale[1].number() < 0;
        }
        return {.body = ImageBody{frame, std::move(*picture)},
                .style = Style{.opacity = source["opacity"].number(100) / 100}};
    }

    Element line(const JsonNode& source)
    {
        Polyline points = courseOf(source);
        Style style = styleOf(source, notes());
        takeArrowheads(style, source, lengthOf(points), notes());
        const Id start = targetOf(source["startBinding"]);
        const Id end = targetOf(source["endBinding"]);
        if (source["type"].text() == "line" && points.size() > 2 && start.empty() && end.empty()) {
            const bool closed = isLoop(points);
            if (closed && points.front().near(points.back(), 1))
                points.pop_back();
            return {.body = PathBody{std::move(points), closed, isRound(source)}, .style = style};
        }
        const bool elbowed = source["elbowed"].flag();
        style.cornerRadius = elbowed ? 12 : 0;
        LineBody body = lineThrough(points, elbowed ? Route::Elbow : isRound(source) ? Route::Curved : Route::Straight);
        attach(body, End::Start, start);
        attach(body, End::Finish, end);
        return {.body = std::move(body), .style = style};
    }

    Element freehand(const JsonNode& source)
    {
        const Polyline points = courseOf(source);
        Style style = styleOf(source, notes());
        // The pen is this much broader than its nominal width, at an ordinary pressure.
        style.width *= source["type"].text() == "freedraw" ? 4 : 1;
        const bool closed = isLoop(points) && style.fill.visible();
        return {.body = PathBody{simplified(points, 0.25), closed, true}, .style = style};
    }

    /// An end that is bound to a label is glued to the label's owner.
    [[nodiscard]] Id targetOf(const JsonNode& binding) const
    {
        const Id id = binding["elementId"].name();
        const auto container = containers_.find(id);
        return container == containers_.end() ? id : container->second;
    }

    JsonTree file_;
    Pictures pictures_;
    Draft draft_;
    std::unordered_map<Id, JsonNode> labels_; ///< By their container's id.
    std::unordered_map<Id, Id> containers_;   ///< By their label's id.
    std::unordered_set<Id> groups_;
};

} // namespace
} // namespace nearside::excalidraw

bool nearside::isExcalidraw(std::string_view bytes)
{
    const std::string_view type = JsonGlance(bytes).string("type");
    return type == "excalidraw" || (type.starts_with("excalidraw") && type.ends_with("/clipboard"));
}

nearside::Reading nearside::readExcalidraw(std::string_view bytes)
{
    return excalidraw::Reader(bytes).read();
}
