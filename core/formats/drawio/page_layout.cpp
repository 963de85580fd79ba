#include "core/formats/drawio/page_layout.h"

#include "core/base/progress.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/vertex_reader.h"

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
            placements_.emplace(cell, cell->isEdge()     ? placeEdge(*cell, parent)
                                      : cell->isVertex() ? placeVertex(*cell, parent)
                                                         : Placement{.origin = parent.origin});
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

Placement PageLayout::placeVertex(const Cell& cell, const Placement& parent)
{
    const Rect box = boxOfVertex(cell, parent);
    Placement placement{.origin = box.topLeft(), .frame = Frame::of(box)};
    placement.frame.rotation = cell.style.number("rotation");
    const bool bareGroup =
        !cell.children.empty() && isUnpainted(cell.style) && cell.value().empty() && !terminals_.contains(&cell);
    if (!bareGroup && !isEdgeLabel(cell))
        placement.element = readVertex(cell, box, context_);
    return placement;
}

Attachment PageLayout::attachmentOf(const Cell& edge, int end, Point origin)
{
    const Point saved = origin + (edge.geometry.ends[end].value_or(Point{}) - Point{});
    const Cell* terminal = edge.terminals[end];
    if (!terminal || !isPlaced(terminal))
        return {.point = saved};
    const Placement& target = (*this)[*terminal];
    return {&*target.element, &terminal->style, target.track, saved};
}

Placement PageLayout::placeEdge(const Cell& cell, const Placement& parent)
{
    Polyline hints = cell.geometry.hints;
    for (Point& hint : hints)
        hint = parent.origin + (hint - Point{});
    const std::array ends{attachmentOf(cell, 0, parent.origin), attachmentOf(cell, 1, parent.origin)};
    Track track = trackOf(cell.style, ends, hints);
    for (const int end : {0, 1})
        if (!isPlaced(cell.terminals[end]))
            context_.notes.add("Line ends glued round a ring of lines, set free", cell.id);

    Placement placement{.origin = parent.origin, .track = track.points};
    placement.choices = choicesFor(track, cell.style, !hints.empty(), {ends[0].element, ends[1].element});
    LineBody line{{track.points.front(), track.points.back()}};
    if (placement.choices.routings.front() != Routing{})
        line.routing = placement.choices.routings.front();
    placement.element = Element{cell.id, std::move(line), styleOfEdge(cell.style, context_.notes)};
    labelEdge(placement, cell);
    return placement;
}

void PageLayout::labelEdge(Placement& edge, const Cell& cell)
{
    Element& line = *edge.element;
    const auto add = [&](const Cell& owner, const Rect& box) {
        // The first label sets the line's text style, and the others differ from that.
        const bool first = line.extras->labels.empty();
        const double degrees = std::fmod(owner.style.number("rotation"), 360);
        Style style = *line.style;
        if (first) {
            readTextStyle(owner.style, style);
            style.textRotation += degrees;
        }
        Label label = labelOf(owner, style, context_);
        if (label.empty())
            return;
        line.style = style;
        label = placedAlong(std::move(label), labelPlaceIn(owner.style, box, degrees), line, {edge.choices.wanted});
        line.extras.edit().labels.push_back(std::move(label));
    };

    const Geometry& geometry = cell.geometry;
    const Point midway = Line{edge.track.front(), edge.track.back()}.pointAt(0.5) + geometry.offset;
    add(cell, Rect::around(geometry.relative ? pointBeside(edge.track, geometry) : midway, 0));
    for (const Cell* child : cell.children)
        if (isEdgeLabel(*child))
            add(*child, boxOfVertex(*child, edge));
}

} // namespace nearside::drawio
