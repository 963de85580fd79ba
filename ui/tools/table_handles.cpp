// How a table answers the pointer: the grips, edges and dots of the row and the column that it is over.
#include "core/edit/table_edits.h"
#include "core/figure/parts.h"
#include "core/figure/table_layout.h"
#include "ui/tools/gestures.h"
#include "ui/tools/kinds/table.h"

namespace nearside {
namespace {

/// How far outside the table its grips are, and how near to an edge the pointer takes it, in pixels.
constexpr double gripPixels = 12;
constexpr double edgePixels = 3;

/// A handle's `fraction` tells rows from columns.
constexpr Point ofRow{0, 1};
constexpr Point ofColumn{1, 0};

TableAxis axisOf(const Handle& handle)
{
    return handle.fraction == ofRow ? &CellIndex::row : &CellIndex::column;
}

double coordinateAlong(TableAxis axis, Point point)
{
    return axis == &CellIndex::row ? point.y : point.x;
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

/// A drag that changes one table, and shows that as it goes.
class TableDrag : public Gesture {
public:
    void move(const Pointer& pointer) override { context_.editor.preview(changeAt(pointer)); }

    Next release(const Pointer& pointer) override
    {
        context_.editor.commit(name_, changeAt(pointer));
        return Next::Done;
    }

protected:
    TableDrag(ToolContext& context, const Pointer& press, const Handle& handle, QString name)
        : context_(context), start_(context.scene()[handle.slot]), axis_(axisOf(handle)), name_(std::move(name)),
          from_(press.at)
    {}

    /// `distance` is how far the pointer has gone across the rows, or across the columns.
    virtual void edit(Element& table, double distance) = 0;

    [[nodiscard]] ToolContext& context() const { return context_; }
    [[nodiscard]] TableAxis axis() const { return axis_; }

private:
    Change changeAt(const Pointer& pointer)
    {
        Element table = start_;
        edit(table, coordinateAlong(axis_, Point{} + start_.frame()->toPage().inverse()(pointer.at - from_)));
        Change change{context_.editor.page().id};
        change.replace(start_, std::move(table));
        return change;
    }

    ToolContext& context_;
    Element start_;
    TableAxis axis_;
    QString name_;
    Point from_;
};

class MoveTableLines : public TableDrag {
public:
    MoveTableLines(ToolContext& context, const Pointer& press, const Handle& grip, const CellRange& lines)
        : TableDrag(context, press, grip,
                    grip.fraction == ofRow ? ToolContext::tr("Move Row") : ToolContext::tr("Move Column")),
          lines_(lines)
    {}

private:
    /// They pass each neighbour when they are half way over it.
    void edit(Element& table, double distance) override
    {
        const auto layout = layoutOfTable(table);
        const std::vector<double>& edges = edgesAlong(axis(), *layout);
        const auto middleOf = [&](std::size_t line) { return (edges[line] + edges[line + 1]) / 2; };
        auto& body = table.edit<TableBody>();
        CellRange to = lines_;
        std::size_t& first = to.first.*axis();
        std::size_t& last = to.last.*axis();
        while (first > firstMovableLine(body, axis()) && edges[lines_.first.*axis()] + distance < middleOf(first - 1)) {
            --first;
            --last;
        }
        while (last + 1 < countAlong(body, axis()) && distance > 0 &&
               edges[lines_.last.*axis() + 1] + distance > middleOf(last + 1)) {
            ++first;
            ++last;
        }
        moveLines(body, axis(), lines_, first);
        context().editor.selectParts(partsOf(body, to));
    }

    CellRange lines_;
};

class SizeTableLine : public TableDrag {
public:
    SizeTableLine(ToolContext& context, const Pointer& press, const Handle& edge)
        : TableDrag(context, press, edge,
                    edge.fraction == ofRow ? ToolContext::tr("Size Row") : ToolContext::tr("Size Column")),
          line_(edge.index)
    {}

private:
    void edit(Element& table, double distance) override
    {
        const auto layout = layoutOfTable(table);
        const std::vector<double>& edges = edgesAlong(axis(), *layout);
        const double dragged = context().rounded(edges[line_ + 1] - edges[line_] + distance);
        const double size = std::max(context().askLength(ToolContext::tr("Size")).value_or(dragged),
                                     table.style->fontSize + table.style->padding);
        settleSizes(table, axis());
        auto& body = table.edit<TableBody>();
        (axis() == &CellIndex::row ? body.rows[line_].edit().leastHeight : body.columns[line_].width) = size;
        context().overlay.readout = context().shown(size);
    }

    std::size_t line_;
};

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
    const auto add = [&](Handle::Role role, Point place, std::size_t index, Point sort) {
        const Vector pull = role == Handle::Role::PartEdge ? sort - Point{} : Vector{sort.y, sort.x};
        handles.push_back({role, toPage(place), slot, index, toPage(pull), sort});
    };
    const bool isPlain = table.preset == TablePreset::Plain;
    if (isPlain || at.row > 0)
        add(Handle::Role::PartGrip, {-gap, cell.centre().y}, at.row, ofRow);
    if (!isPlain)
        return;
    add(Handle::Role::PartGrip, {cell.centre().x, -gap}, at.column, ofColumn);

    // Each edge belongs to the row above it, or to the column at its left.
    const double reach = edgePixels * context.pixel;
    const CellIndex before = layout->cellAt(local - Vector{2 * reach, 2 * reach});
    const Rect inner = layout->boxOf({before, before});
    const CellRange whole = table.withMergedCells({before, before});
    if (!table.frame.local().grown(reach).contains(local))
        return;
    if (std::abs(local.x - inner.right) <= reach && whole.last.column == before.column)
        add(Handle::Role::PartEdge, {inner.right, local.y}, before.column, ofColumn);
    else if (std::abs(local.y - inner.bottom) <= reach && whole.last.row == before.row)
        add(Handle::Role::PartEdge, {local.x, inner.bottom}, before.row, ofRow);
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
    if (handle->role == Handle::Role::PartEdge)
        return std::make_unique<SizeTableLine>(context, press, *handle);
    if (handle->index < firstMovableLine(table, axisOf(*handle)))
        return nullptr;
    return std::make_unique<MoveTableLines>(context, press, *handle, linesOfGrip(context.editor, table, *handle));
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
