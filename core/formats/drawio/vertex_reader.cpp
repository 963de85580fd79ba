#include "core/formats/drawio/vertex_reader.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/figure/catalogue.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/cell_picture.h"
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

Vector sizeBeforeTurns(const ShapeBody& shape)
{
    const Frame& frame = shape.frame;
    return shape.quarterTurns % 2 == 0 ? Vector{frame.width, frame.height} : Vector{frame.height, frame.width};
}

/// A picture has no quarter turns, so its `direction` turns the frame, which still covers the same box.
Frame frameOfPicture(const CellStyle& style, const Rect& box)
{
    Frame frame = frameOfCell(style, box);
    const int turns = directionOf(style);
    if (turns % 2 == 1) {
        const Point corner = frame.centre() - Vector{frame.height, frame.width} / 2;
        frame = {corner.x, corner.y, frame.height, frame.width, frame.rotation, frame.flipY, frame.flipX};
    }
    frame.rotation += 90 * turns;
    return frame;
}

/// True for a picture with a background or a border, which is a box with the picture on it.
bool isMountedPicture(const CellStyle& style)
{
    return style.text("shape") == "image" && holdsPicture(style) &&
           (style.color("imageBackground", {}, white).visible() || style.color("imageBorder", {}, black).visible());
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
    for (std::string_view rest = style.text(ourSweepsKey); !rest.empty();) {
        const double sweep = parseNumber(takeUntil(rest, ',')).value_or(0);
        path.sweeps.push_back(std::abs(sweep) >= 360 ? 0 : frame.flipX == frame.flipY ? sweep : 0 - sweep);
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
        context.notes.add("Packed outlines that could not be read", error.what());
        return {};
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

/// Of the small picture that a box or a lane may have beside its label.
Rect boxOfIcon(const CellStyle& style, const Rect& box)
{
    if (style.text("shape") == "swimlane") {
        constexpr double size = 16;
        const double left = style.flag("horizontal", true) ? box.right - size : box.left;
        return {left, box.top, left + size, box.top + size};
    }
    const Vector size{style.number("imageWidth", 24), style.number("imageHeight", 24)};
    const double margin = style.number("spacing", 2) + 5;
    const Rect room{box.left + margin, box.top + margin, box.right - margin - size.x, box.bottom - margin - size.y};
    const auto fraction = [&](std::string_view key, std::string_view usual) {
        const std::string_view side = style.text(key, usual);
        return side == "left" || side == "top" ? 0 : side == "right" || side == "bottom" ? 1 : 0.5;
    };
    const Point corner = room.at({fraction("imageAlign", "left"), fraction("imageVerticalAlign", "middle")});
    return Rect::between(corner, corner + size);
}

std::optional<ImageBody> readIcon(const CellStyle& style, const Rect& box, Notes& notes)
{
    const std::string_view shape = style.text("shape", "label");
    if (!style.flag("image") || (shape != "label" && shape != "swimlane"))
        return std::nullopt;
    if (!holdsPicture(style))
        notes.add("Icons that are not in the file, left out", style.text("image"));
    const Transform turn = Transform::rotation(style.number("rotation"), box.centre());
    const Frame frame = Frame::of(boxOfIcon(style, box));
    return readPicture(style, turn.onlyMoves() ? frame : frame.transformed(turn), notes);
}

} // namespace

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

Element readVertex(const Cell& cell, const Rect& box, Context& context)
{
    const CellStyle& keys = cell.style;
    const Frame frame = frameOfCell(keys, box);
    Element element{.id = cell.id};
    Style style = styleOfCell(keys);
    bool lacking = false;
    bool divided = false;

    const bool isPicture = keys.text("shape") == "image";
    if (isMountedPicture(keys)) {
        element.body = Shared(ShapeBody{.frame = frame});
        style.fill = keys.color("imageBackground", {}, white);
        style.stroke = keys.color("imageBorder", {}, black);
    } else if (auto picture = isPicture ? readPicture(keys, frameOfPicture(keys, box), context.notes) : std::nullopt) {
        element.body = Shared(std::move(*picture));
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
    if (keys.flag("html"))
        readOuterTags(cell.value(), style);
    element.style = style;
    setVertexLabel(element, isHtmlTable(cell) ? Label{} : labelOf(cell, style, context, divided), cell,
                   isPicture ? frame : frameOfVertex(element));
    if (lacking)
        makeStandIn(element, cell, context.notes);
    return element;
}

std::vector<Element> readParts(const Cell& cell, const Rect& box, Context& context)
{
    if (isHtmlTable(cell))
        return readHtmlTable(cell, box, context);
    const CellStyle& style = cell.style;
    auto picture = isMountedPicture(style) ? readPicture(style, frameOfPicture(style, box), context.notes)
                                           : readIcon(style, box, context.notes);
    if (!picture)
        return {};
    return {Element{.body = Shared(std::move(*picture)),
                    .style = Style{.opacity = std::clamp(style.number("opacity", 100) / 100, 0.0, 1.0)}}};
}

} // namespace nearside::drawio
