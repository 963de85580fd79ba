#include "core/formats/drawio/page_layout.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/document/validity.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_table.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/label_spots.h"
#include "core/formats/drawio/table_reader.h"
#include "core/formats/drawio/vertex_reader.h"
#include "core/text/text_layout.h"

#include <QString>

namespace nearside::drawio {
namespace {

/// An edge waits for what it joins, which may be another edge or lie on one. After this many passes over those that
/// wait, which only a ring or a long chain needs, their ends stay where the file last saw them.
constexpr int mostLayoutPasses = 8;

/// A geometry's x runs from -1 to 1 along the edge, and its y goes off to the left.
Point pointBeside(std::span<const Point> track, const Geometry& geometry)
{
    const Station station = stationAt(track, std::clamp(geometry.position.x / 2 + 0.5, 0.0, 1.0));
    return station.point - station.direction.perpendicular() * geometry.position.y + geometry.offset;
}

bool isUnpainted(const CellStyle& style)
{
    return !style.color("fillColor", white).visible() && !style.color("strokeColor", black).visible() &&
           !style.has("shape");
}

/// The width that a label on an edge wraps at, or 0.
double wrappingWidthOf(const Cell& owner)
{
    const double width = owner.style.number("labelWidth", owner.geometry.size.x);
    const bool wraps = owner.style.text("whiteSpace") == "wrap" && width > 0 && !owner.value().empty();
    return wraps ? width + wrappingSlack : 0;
}

Label withUnbreakableSpaces(Label label)
{
    for (TextRun& run : label.runs)
        if (!run.format.math)
            run.text = QString::fromStdString(run.text).replace(' ', QChar(QChar::Nbsp)).toStdString();
    return label;
}

} // namespace

PageLayout::PageLayout(const Cells& cells, Context& context) : context_(context)
{
    for (const Cell* cell : cells.inOrder())
        terminals_.insert(cell->terminals.begin(), cell->terminals.end());

    const Placement page;
    std::vector<const Cell*> waiting = cells.inOrder();
    for (int pass = 1; !waiting.empty(); ++pass) {
        for (const Cell* cell : std::exchange(waiting, {})) {
            reportProgress(static_cast<double>(placements_.size()) / static_cast<double>(cells.inOrder().size()));
            const bool endsKnown = isPlaced(cell->terminals[0]) && isPlaced(cell->terminals[1]);
            if (!isPlaced(cell->parent) || (cell->isEdge() && !endsKnown && pass < mostLayoutPasses)) {
                waiting.push_back(cell);
                continue;
            }
            const Placement& parent = cell->parent ? (*this)[*cell->parent] : page;
            placements_.emplace(cell, place(*cell, parent));
        }
    }
}

bool PageLayout::isEdgeLabel(const Cell& cell) const
{
    return cell.isVertex() && cell.parent && cell.parent->isEdge() && cell.isVisible() && !terminals_.contains(&cell) &&
           (cell.geometry.size == Vector{} || isUnpainted(cell.style));
}

Rect PageLayout::boxOfVertex(const Cell& cell, const Placement& parent) const
{
    const Geometry& geometry = cell.geometry;
    Point corner = parent.origin + (geometry.position - Point{});
    if (geometry.relative && !parent.track.empty()) {
        corner = pointBeside(parent.track, geometry);
    } else if (geometry.relative) {
        const Point centre = parent.frame.box().at(geometry.position) + geometry.offset + geometry.size / 2;
        corner = Transform::rotation(parent.frame.rotation, parent.frame.centre())(centre) - geometry.size / 2;
    }
    return Rect::between(corner, corner + geometry.size);
}

Placement PageLayout::place(const Cell& cell, const Placement& parent)
{
    if (!cell.isVertex() && !cell.isEdge())
        return {.origin = parent.origin};
    if (parent.undrawn && cell.parent->isEdge())
        return {.origin = parent.origin, .undrawn = true};
    try {
        Placement placement = cell.isEdge() ? placeEdge(cell, parent) : placeVertex(cell, parent);
        const auto fits = [](Point point) {
            return std::max(std::abs(point.x), std::abs(point.y)) <= limits::coordinate;
        };
        if ((placement.element && !isWithinLimits(*placement.element)) ||
            !std::ranges::all_of(placement.parts, isWithinLimits) || !std::ranges::all_of(placement.track, fits))
            throw Error{"it does not lie within ±1e9"};
        return placement;
    } catch (const Error& error) {
        const Error fault = Error::at(cell.node->line, cell.node->column, error.in("cell " + inQuotes(cell.id)).what());
        context_.leaveOut("Damaged cells, left out", cell.id, fault.what());
        return {.origin = parent.origin + (cell.isVertex() ? cell.geometry.position - Point{} : Vector{}),
                .undrawn = true};
    }
}

Placement PageLayout::placeVertex(const Cell& cell, const Placement& parent)
{
    const Rect box = boxOfVertex(cell, parent);
    Placement placement{.origin = box.topLeft(), .frame = frameOfCell(cell.style, box)};
    if (parent.table || (parent.element && parent.element->kind() == Kind::Table && !isHtmlTable(*cell.parent))) {
        placement.table = parent.table ? parent.table : cell.parent;
        if (terminals_.contains(&cell))
            partsOfTables_[&cell] = {placement.table->id, Shared(ShapeBody{placement.frame})};
        return placement;
    }
    placement.element = isHtmlTable(cell) ? readHtmlAsTable(cell, box, context_) : readTable(cell, box, context_);
    if (placement.element) {
        placement.element->id = cell.id;
        return placement;
    }
    const bool bareGroup =
        !cell.children.empty() && isUnpainted(cell.style) && cell.value().empty() && !terminals_.contains(&cell);
    if (!bareGroup && !isEdgeLabel(cell)) {
        placement.element = readVertex(cell, box, context_);
        placement.parts = readParts(cell, box, context_);
    }
    return placement;
}

std::optional<EndTarget> PageLayout::endTargetOf(const Cell& edge, int end, Point origin)
{
    const Point saved = origin + (edge.geometry.ends[end].value_or(Point{}) - Point{});
    const Cell* terminal = edge.terminals[end];
    if (!isPlaced(terminal))
        context_.notes.add("Line ends glued round a ring of lines, set free", edge.id);
    if (!terminal || !isPlaced(terminal))
        return edge.geometry.ends[end] ? std::optional(EndTarget{.point = saved}) : std::nullopt;
    const Placement& target = (*this)[*terminal];
    if (target.undrawn)
        return std::nullopt;
    return EndTarget{target.table ? &partsOfTables_.at(terminal) : &*target.element, &terminal->style, target.track,
                     saved, target.frame};
}

const Element* PageLayout::targetOf(const Cell& edge, int end, const EndTarget& seen)
{
    const Cell* table = seen.element ? (*this)[*edge.terminals[end]].table : nullptr;
    return table ? &*(*this)[*table].element : seen.element;
}

Placement PageLayout::placeEdge(const Cell& cell, const Placement& parent)
{
    Polyline hints = cell.geometry.hints;
    for (Point& hint : hints)
        hint = parent.origin + (hint - Point{});
    const auto start = endTargetOf(cell, 0, parent.origin);
    const auto finish = endTargetOf(cell, 1, parent.origin);
    if (!start || !finish) {
        context_.notes.add("Lines with an end that is nowhere, left out as in draw.io", cell.id);
        return {.origin = parent.origin, .undrawn = true};
    }
    const std::array ends{*start, *finish};
    Track track = trackOf(cell.style, ends, hints);
    const std::array targets{targetOf(cell, 0, ends[0]), targetOf(cell, 1, ends[1])};
    for (const End end : bothEnds)
        if (const int index = static_cast<int>(end); targets[index] && targets[index]->kind() == Kind::Table)
            glueToTable(track, end, *targets[index],
                        targets[index] == ends[index].element ? nullptr : &ends[index].frame);

    Placement placement{.origin = parent.origin, .track = track.points};
    placement.choices = choicesFor(track, cell.style, !hints.empty(), targets);
    LineBody line{{track.points.front(), track.points.back()}};
    if (placement.choices.routings.front() != Routing{})
        line.routing = placement.choices.routings.front();
    placement.element = Element{cell.id, std::move(line), styleOfEdge(cell.style, context_.notes)};
    labelEdge(placement, cell);
    return placement;
}

/// The first label sets the line's text style, and the others differ from that.
void PageLayout::addEdgeLabel(Placement& edge, const Cell& owner, const Rect& box)
{
    Element& line = *edge.element;
    const double degrees = std::fmod(owner.style.number("rotation"), 360);
    Style own = *line.style;
    readTextStyle(owner.style, own);
    own.textRotation += degrees;
    if (owner.style.flag("html"))
        readOuterTags(owner.value(), own);
    const Style style = line.extras->labels.empty() ? own : *line.style;
    Label label = labelOnEdge(owner, style, context_, lengthOf(edge.track));
    if (label.empty())
        return;

    const double width = wrappingWidthOf(owner);
    const double unbroken = width == style.textWidth ? 0 : layOutText(label, style)->box.width();
    if (width == 0 && unbroken > style.textWidth)
        label = withUnbreakableSpaces(std::move(label));
    else if (unbroken > std::min(width, style.textWidth) && width > 0)
        context_.notes.add("Labels that wrap or turn as their line's first one does", owner.id);
    if (own.textRotation != style.textRotation || own.textFlow != style.textFlow)
        context_.notes.add("Labels that wrap or turn as their line's first one does", owner.id);
    line.style = style;
    label = placedAlong(std::move(label), labelPlaceIn(owner.style, box, degrees), line, {edge.choices.wanted});
    label = withSpot(std::move(label), owner, line, edge.choices.wanted);
    line.extras.edit().labels.push_back(std::move(label));
}

void PageLayout::labelEdge(Placement& edge, const Cell& cell)
{
    double& width = edge.element->style.edit().textWidth;
    width = wrappingWidthOf(cell);
    for (const Cell* child : cell.children)
        if (width == 0 && isEdgeLabel(*child))
            width = wrappingWidthOf(*child);

    const Geometry& geometry = cell.geometry;
    const Point midway = Line{edge.track.front(), edge.track.back()}.pointAt(0.5) + geometry.offset;
    addEdgeLabel(edge, cell, Rect::around(geometry.relative ? pointBeside(edge.track, geometry) : midway, 0));
    for (const Cell* child : cell.children)
        if (isEdgeLabel(*child))
            addEdgeLabel(edge, *child, boxOfVertex(*child, edge));
}

} // namespace nearside::drawio
