// How a table answers the pointer: the grips, edges and dots of the row and the column that it is over.
#include "core/edit/table_edits.h"
#include "core/figure/parts.h"
#include "core/figure/table_layout.h"
#include "ui/tools/gestures.h"
#include "ui/tools/kinds/table.h"
#include "ui/tools/part_drag.h"

namespace nearside {
namespace {

/// How far outside the table its grips are, and how near to an edge the pointer takes it, in pixels.
constexpr double gripPixels = 12;
constexpr double edgePixels = 3;

TableAxis axisOf(const Handle& handle)
{
    return handle.ofColumn ? &CellIndex::column : &CellIndex::row;
}

/// How far a drag has gone across the rows, or across the columns.
double distanceAlong(TableAxis axis, const Line& pull)
{
    return axis == &CellIndex::row ? pull.vector().y : pull.vector().x;
}

const std::vector<double>& edgesAlong(TableAxis axis, const TableLayout& layout)
{
    return axis == &CellIndex::row ? layout.rowEdges : layout.columnEdges;
}

/// The row or the column of a grip, or all that are selected if it is among them.
CellRange linesOfGrip(const Editor& editor, const TableBody& table, const Handle& grip)
{
    const TableAxis axis = axisOf(grip);
    CellIndex at;
    at.*axis = grip.index;
    const CellRange own = wholeLines(table, axis, {at, at});
    if (const auto parts = editor.selectedParts())
        if (const CellRange cells = selectedCellsOf(table, *parts); cells == wholeLines(table, axis, cells) &&
                                                                    cells.intersects(own) &&
                                                                    cells.first.*axis >= firstMovableLine(table, axis))
            return cells;
    return own;
}

/// They pass each neighbour when they are half way over it.
PartDrag movingLines(TableAxis axis, const CellRange& lines)
{
    const auto move = [axis, lines](Element& table, const Line& pull) {
        const double distance = distanceAlong(axis, pull);
        const auto layout = layoutOfTable(table);
        const std::vector<double>& edges = edgesAlong(axis, *layout);
        const auto middleOf = [&](std::size_t line) { return (edges[line] + edges[line + 1]) / 2; };
        auto& body = table.edit<TableBody>();
        CellRange to = lines;
        std::size_t& first = to.first.*axis;
        std::size_t& last = to.last.*axis;
        while (first > firstMovableLine(body, axis) && edges[lines.first.*axis] + distance < middleOf(first - 1)) {
            --first;
            --last;
        }
        while (last + 1 < countAlong(body, axis) && distance > 0 &&
               edges[lines.last.*axis + 1] + distance > middleOf(last + 1)) {
            ++first;
            ++last;
        }
        moveLines(body, axis, lines, first);
        return partsOf(body, to);
    };
    return {axis == &CellIndex::row ? ToolContext::tr("Move Row") : ToolContext::tr("Move Column"), move};
}

PartDrag sizingLine(ToolContext& context, TableAxis axis, std::size_t line)
{
    const auto resize = [&context, axis, line](Element& table, const Line& pull) {
        const auto layout = layoutOfTable(table);
        const std::vector<double>& edges = edgesAlong(axis, *layout);
        const double dragged = context.rounded(edges[line + 1] - edges[line] + distanceAlong(axis, pull));
        const double size = std::max(context.askLength(ToolContext::tr("Size")).value_or(dragged),
                                     table.style->fontSize + table.style->padding);
        settleSizes(table, axis);
        auto& body = table.edit<TableBody>();
        (axis == &CellIndex::row ? body.rows[line].edit().leastHeight : body.columns[line].width) = size;
        context.overlay.readout = context.shown(size);
        return context.editor.selectedParts();
    };
    return {axis == &CellIndex::row ? ToolContext::tr("Size Row") : ToolContext::tr("Size Column"), resize};
}

} // namespace

void addRowPorts(std::vector<Handle>& handles, const ToolContext& context, Slot slot)
{
    const Element& element = context.scene()[slot];
    const auto* table = element.as<TableBody>();
    if (!table || !context.pointer)
        return;
    const Point local = table->frame.toPage().inverse()(*context.pointer);
    const std::size_t row = layoutOfTable(element)->cellAt(local).row;
    if (table->frame.local().grown(context.reach()).contains(local) && row >= firstMovableLine(*table, &CellIndex::row))
        for (const Point end : middleOfRow(element, table->rows[row]->id)->points())
            handles.push_back({Handle::Role::RowPort, end, slot, row});
}

} // namespace nearside

namespace nearside::kinds {

void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const TableBody& table)
{
    const Transform toPage = table.frame.toPage();
    const Point local = toPage.inverse()(context.pointer.value_or(Point{}));
    const double gap = gripPixels * context.pixel;
    if (!context.pointer || !table.frame.local().grown(gap + context.reach()).contains(local))
        return;
    const auto layout = layoutOfTable(context.scene()[slot]);
    const CellIndex at = layout->cellAt(local);
    const Rect cell = layout->boxOf({at, at});
    const auto add = [&](Handle::Role role, Point place, std::size_t index, TableAxis axis) {
        const bool ofColumn = axis == &CellIndex::column;
        const Vector pull = ofColumn == (role == Handle::Role::PartEdge) ? Vector{1, 0} : Vector{0, 1};
        handles.push_back({.role = role,
                           .at = toPage(place),
                           .slot = slot,
                           .index = index,
                           .direction = toPage(pull),
                           .ofColumn = ofColumn});
    };
    const bool isPlain = table.preset == TablePreset::Plain;
    if (isPlain || at.row > 0)
        add(Handle::Role::PartGrip, {-gap, cell.centre().y}, at.row, &CellIndex::row);
    if (!isPlain)
        return;
    add(Handle::Role::PartGrip, {cell.centre().x, -gap}, at.column, &CellIndex::column);

    // Each edge belongs to the row above it, or to the column at its left.
    const double reach = edgePixels * context.pixel;
    const CellIndex before = layout->cellAt(local - Vector{2 * reach, 2 * reach});
    const Rect inner = layout->boxOf({before, before});
    const CellRange whole = layout->wholeCellAt(before);
    if (!table.frame.local().grown(reach).contains(local))
        return;
    if (std::abs(local.x - inner.right) <= reach && whole.last.column == before.column)
        add(Handle::Role::PartEdge, {inner.right, local.y}, before.column, &CellIndex::column);
    else if (std::abs(local.y - inner.bottom) <= reach && whole.last.row == before.row)
        add(Handle::Role::PartEdge, {local.x, inner.bottom}, before.row, &CellIndex::row);
}

GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle,
                         const TableBody& table)
{
    if (!handle)
        return nullptr;
    if (handle->role == Handle::Role::RowPort)
        return beginConnectorAt(
            context, press,
            {handle->at, SnapKind::Port, Glue{context.scene()[slot].id, Glue::Row{table.rows[handle->index]->id}}});
    const TableAxis axis = axisOf(*handle);
    if (handle->role == Handle::Role::PartEdge)
        return gestureOf(context, press, slot, sizingLine(context, axis, handle->index));
    if (handle->index < firstMovableLine(table, axis))
        return nullptr;
    return gestureOf(context, press, slot, movingLines(axis, linesOfGrip(context.editor, table, *handle)));
}

/// A grip selects its row or its column, and a double-click on an edge fits that to its text.
bool clickPartHandle(ToolContext& context, const Pointer& press, const Handle& handle, const TableBody& table)
{
    Editor& editor = context.editor;
    const TableAxis axis = axisOf(handle);
    if (handle.role == Handle::Role::PartGrip) {
        CellIndex at;
        at.*axis = handle.index;
        const auto parts = press.shift() ? editor.selectedParts() : std::nullopt;
        editor.selectParts(
            partsOf(table, wholeLines(table, axis, CellRange::between(parts ? table.cellOf(parts->anchor) : at, at))));
        return true;
    }
    if (handle.role != Handle::Role::PartEdge || !press.doubleClick)
        return false;
    editor.commit(ToolContext::tr("Fit to Text"), editElements(context.scene(), {handle.slot}, [&](Element& element) {
                      settleSizes(element, axis);
                      auto& body = element.edit<TableBody>();
                      (axis == &CellIndex::row ? body.rows[handle.index].edit().leastHeight
                                               : body.columns[handle.index].width) = 0;
                  }));
    return true;
}

} // namespace nearside::kinds
