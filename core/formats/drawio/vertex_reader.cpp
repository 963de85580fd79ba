#include "core/formats/drawio/vertex_reader.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/figure/catalogue.h"
#include "core/files/picture.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/counterparts.h"
#include "core/formats/drawio/drawings.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_table.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/stand_in.h"
#include "core/formats/drawio/stencil.h"

namespace nearside::drawio {
namespace {

constexpr std::string_view stencilPrefix = "stencil(";

Frame frameOfCell(const CellStyle& style, const Rect& box)
{
    return {box.left,
            box.top,
            box.width(),
            box.height(),
            style.number("rotation"),
            style.flag("flipH") || style.flag("stencilFlipH"),
            style.flag("flipV") || style.flag("stencilFlipV")};
}

Vector sizeBeforeTurns(const ShapeBody& shape)
{
    const Frame& frame = shape.frame;
    return shape.quarterTurns % 2 == 0 ? Vector{frame.width, frame.height} : Vector{frame.height, frame.width};
}

/// A style has no room for a data URL's ";base64", so draw.io leaves it out.
std::string pictureBytesIn(std::string url)
{
    const auto comma = url.find(',');
    if (!url.starts_with("data:") || comma == std::string::npos)
        return {};
    const bool isText = url[comma + 1] == '<' || url[comma + 1] == '%';
    if (!isText && url.find(';') > comma)
        url.insert(comma, ";base64");
    return bytesOfDataUrl(url);
}

/// None if the picture is not in the file, or is one that we cannot show.
std::optional<Element> readPicture(const Cell& cell, Frame frame, Context& context)
{
    std::string bytes = pictureBytesIn(std::string(cell.style.text("image")));
    const std::string_view type = pictureTypeOf(bytes);
    if (type.empty())
        return std::nullopt;
    Element element;
    try {
        element = imageElementOf(std::move(bytes), context.notes);
    } catch (const Error& error) {
        if (type != "image/svg+xml")
            cell.node->fail(error.what());
        context.notes.add("SVG pictures that could not be read", error.what());
        return std::nullopt;
    }
    if (const Frame own = *element.frame(); cell.style.flag("imageAspect", true) && own.width > 0 && own.height > 0) {
        const Vector size =
            Vector{own.width, own.height} * std::min(frame.width / own.width, frame.height / own.height);
        const Point corner = frame.centre() - size / 2;
        if (!corner.near(frame.box().topLeft(), 1))
            frame = {corner.x, corner.y, size.x, size.y, frame.rotation, frame.flipX, frame.flipY};
    }
    element.setFrame(frame);
    return element;
}

PathBody readPolygon(const CellStyle& style, const Frame& frame)
{
    std::string list(style.text("polyCoords"));
    std::erase_if(list, [](char c) { return c == '[' || c == ']' || c == '"'; });
    const Transform turn = Transform::rotation(90 * directionOf(style), wholeBox.centre());
    PathBody path{.closed = !style.flag("polyline"), .smooth = style.flag(ourSmoothKey)};
    for (std::string_view rest = list; !rest.empty();) {
        const auto next = [&] { return parseNumber(takeUntil(rest, ',')).value_or(0); };
        const Point point = frame.at(turn(Point{next(), next()}));
        path.points.push_back({roundToDecimals(point.x, 4), roundToDecimals(point.y, 4)});
    }
    return path;
}

void takeCounterpart(ShapeBody& shape, const Counterpart& counterpart, const CellStyle& style)
{
    shape.shape = counterpart.ours;
    if (const SizeRule& rule = counterpart.size; rule.usual > 0) {
        const bool fixed = rule.key == "size" && rule.unit == SizeRule::Unit::Widths && style.flag("fixedSize");
        const double size = fixed ? style.number("size", 20)
                                  : style.number(rule.key, rule.usual) * rule.pixelsPerUnit(sizeBeforeTurns(shape));
        shape.inset = roundToDecimals(std::clamp(size, 0.0, limits::coordinate), 3);
    }
    if (counterpart.mirrored) {
        bool& flip = shape.quarterTurns % 2 == 0 ? shape.frame.flipX : shape.frame.flipY;
        flip = !flip;
    }
    shape.quarterTurns = (shape.quarterTurns + counterpart.quarterTurns) % 4;
}

Drawing unpackStencil(const Cell& cell, Vector size, Context& context)
{
    std::string_view text = cell.style.text("shape").substr(stencilPrefix.size());
    try {
        return readStencil(context.unpacker.unpack(takeUntil(text, ')')), cell.style, size, context.notes);
    } catch (const Error& error) {
        cell.node->fail(std::string("its packed outline: ") + error.what());
    }
}

/// draw.io's tables draw the lines between their cells. Here each cell draws those round it.
void drawTableCell(ShapeBody& shape, Style& style, const Cell& cell)
{
    const CellStyle& table = cell.parent->parent->style;
    const CellStyle& row = cell.parent->style;
    const bool across = table.flag("rowLines", true);
    const bool down = table.flag("columnLines", true);
    const auto own = [&](std::string_view side) { return cell.style.flag(side, true); };
    const bool last = &cell == cell.parent->children.back();
    const bool first = &cell == cell.parent->children.front();
    shape.outline = drawSides({across || own("top") || row.flag("top"), down || last || own("right"),
                               across || own("bottom") || row.flag("bottom"), down || first || own("left")});
    const Style lines = styleOfCell(table);
    if (across || down) {
        style.stroke = lines.stroke;
        style.width = lines.width;
    }
}

bool isTableCell(const Cell& cell)
{
    return cell.style.text("shape") == "partialRectangle" && cell.parent && cell.parent->parent &&
           cell.parent->parent->style.text("shape") == "table";
}

double cornerRadiusOf(const CellStyle& cell, const ShapeBody& shape)
{
    if (!cell.flag("rounded") && cell.text("rectStyle") != "rounded")
        return 0;
    if (cell.text("rectStyle") == "rounded")
        return cell.number("size", 10);
    const bool box = shape.shape == "rectangle" || shape.shape == "predefined-process";
    if (!box && cell.text("shape").starts_with("mxgraph.")) // A library's outlines are fixed.
        return 0;
    if (shape.shape == "container" && !cell.flag("absoluteArcSize"))
        return shape.inset.value_or(0) * cell.number("arcSize", 15) / 100 * 3;
    if (!box || cell.flag("absoluteArcSize"))
        return cell.number("arcSize", 20) / 2;
    return roundToDecimals(std::min(shape.frame.width, shape.frame.height) * cell.number("arcSize", 15) / 100, 2);
}

/// draw.io has one rectangle for what are several shapes here.
void refineRectangle(ShapeBody& shape, Style& style, const Cell& cell)
{
    if (shape.outline.size() == 1 && shape.outline.front().stroke == Color{} &&
        cell.style.text("shape") == "partialRectangle") {
        shape.outline.clear();
        style.stroke = {};
    }
    if (!shape.outline.empty())
        return;
    shape.quarterTurns = 0;
    if (hasRules(cell) && style.verticalAlign == VerticalAlign::Top)
        shape.shape = "class";
    else if (!style.stroke.visible() && !style.fill.visible() && !cell.value().empty() && cell.children.empty())
        shape.shape = "text";
    else if (style.cornerRadius > 0)
        shape.shape = "rounded";
}

/// False if we have nothing like it.
bool readShapeKind(ShapeBody& shape, const Cell& cell, Context& context)
{
    const CellStyle& style = cell.style;
    const std::string_view name = style.text("shape", "label");
    if (name.starts_with(stencilPrefix)) {
        if (const ShapeKind* kind = findShapeKind(style.text(ourShapeKey))) {
            shape.shape = kind->name;
            shape.inset = style.has(ourInsetKey) ? std::optional(style.number(ourInsetKey)) : std::nullopt;
            if (!style.flag(ourOutlineKey))
                return true;
        }
        shape.outline = unpackStencil(cell, sizeBeforeTurns(shape), context);
        return !shape.outline.empty();
    }

    const bool banded = name == "swimlane" || name == "table" || name == "tableRow";
    if (banded && name != "swimlane" && style.number("startSize", 40) == 0) {
        shape.outline = name == "table" ? Drawing{} : drawSides({});
        return true;
    }
    const Counterpart* counterpart = counterpartOfTheirs(name);
    if (counterpart)
        takeCounterpart(shape, *counterpart, style);
    if (banded && !style.flag("horizontal", true))
        shape.quarterTurns = (shape.quarterTurns + 3) % 4;
    shape.outline = drawingOf(name, style, sizeBeforeTurns(shape));
    if (!counterpart && !shape.outline.empty())
        shape.original = name;
    return counterpart || !shape.outline.empty();
}

/// The small picture that a box may have beside its label.
std::optional<Element> readIcon(const Cell& cell, const Rect& box, Context& context)
{
    const CellStyle& style = cell.style;
    if (!style.has("image") || style.text("shape", "label") != "label")
        return std::nullopt;
    const Vector size{style.number("imageWidth", 24), style.number("imageHeight", 24)};
    const double margin = style.number("spacing", 2) + 5;
    const Rect room{box.left + margin, box.top + margin, box.right - margin - size.x, box.bottom - margin - size.y};
    const auto fraction = [&](std::string_view key, std::string_view usual) {
        const std::string_view side = style.text(key, usual);
        return side == "left" || side == "top" ? 0 : side == "right" || side == "bottom" ? 1 : 0.5;
    };
    const Point corner = room.at({fraction("imageAlign", "left"), fraction("imageVerticalAlign", "middle")});
    auto icon = readPicture(cell, {corner.x, corner.y, size.x, size.y}, context);
    if (!icon)
        context.notes.add("Icons that are not in the file, left out", style.text("image"));
    return icon;
}

} // namespace

Element readVertex(const Cell& cell, const Rect& box, Context& context)
{
    const CellStyle& keys = cell.style;
    const Frame frame = frameOfCell(keys, box);
    Element element{.id = cell.id};
    Style style = styleOfCell(keys);
    bool lacking = false;
    bool divided = false;

    Frame pictureFrame = frame;
    pictureFrame.rotation += directionOf(keys) == 2 ? 180 : 0;
    if (const auto picture = keys.text("shape") == "image" ? readPicture(cell, pictureFrame, context) : std::nullopt) {
        element.body = picture->body;
    } else if (keys.text("polyCoords").find(',') != std::string_view::npos) {
        element.body = Shared(readPolygon(keys, frame));
        readHeads(keys, style, context.notes);
        style.cornerRadius = keys.flag("rounded") ? keys.number("arcSize", 20) / 2 : 0;
    } else {
        ShapeBody shape{.frame = frame, .quarterTurns = directionOf(keys)};
        lacking = !readShapeKind(shape, cell, context);
        if (isTableCell(cell))
            drawTableCell(shape, style, cell);
        style.cornerRadius = lacking ? 0 : cornerRadiusOf(keys, shape);
        if (shape.shape == "rectangle" && !lacking)
            refineRectangle(shape, style, cell);
        if (const ShapeKind* kind = findShapeKind(keys.text(ourShapeKey)); kind && !keys.has("shape"))
            shape.shape = kind->name;
        divided = shape.shape == "class";
        element.body = Shared(std::move(shape));
    }
    element.style = style;
    Vector offset = cell.geometry.relative ? Vector{} : cell.geometry.offset;
    if (keys.flag("html") && style.verticalAlign == VerticalAlign::Top)
        offset.y += leadingMarginOf(cell.value(), style.fontSize);
    setVertexLabel(element, isHtmlTable(cell) ? Label{} : labelOf(cell, style, context, divided), keys, offset);
    if (lacking)
        makeStandIn(element, cell, context.notes);
    return element;
}

std::vector<Element> readParts(const Cell& cell, const Rect& box, Context& context)
{
    if (isHtmlTable(cell))
        return readHtmlTable(cell, box, context);
    const auto icon = readIcon(cell, box, context);
    return icon ? std::vector{*icon} : std::vector<Element>{};
}

} // namespace nearside::drawio
