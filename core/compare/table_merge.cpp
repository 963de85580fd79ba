#include "core/base/error.h"
#include "core/compare/part_merge.h"

namespace nearside {
namespace {

class TableMerger {
public:
    TableMerger(const Versions<IndexedTable>& table, PartConflicts& conflicts)
        : table_(table), rows_(table, &IndexedTable::rows, titleOfRow, conflicts),
          columns_(table, &IndexedTable::columns, titleOfColumn, conflicts)
    {}

    TableBody merge(const GluedRows& glued)
    {
        keepWhatIsNeeded(glued);
        const KeyOrder rowIds = rows_.mergedIds();
        const KeyOrder columnIds = columns_.mergedIds();
        if (rowIds.empty() || columnIds.empty())
            throw Error{std::string("together the two sides removed every ") + (rowIds.empty() ? "row" : "column")};
        if (columnIds.size() > limits::tableColumns || rowIds.size() * columnIds.size() > limits::parts)
            throw Error{"together the two sides make it larger than a table may be"};

        TableBody merged = table_.ours->body;
        merged.columns.clear();
        for (const Id& column : columnIds)
            merged.columns.push_back(columns_.mergedPart(column));
        merged.rows.clear();
        for (const Id& row : rowIds) {
            TableRow own = rows_.mergedPart(row);
            own.cells.clear();
            for (const Id& column : columnIds)
                own.cells.push_back(mergedCell(row, column));
            merged.rows.emplace_back(std::move(own));
        }
        return withMergedSpans(std::move(merged));
    }

private:
    [[nodiscard]] Versions<TableCell> cellAt(const Id& row, const Id& column) const
    {
        return table_.of([&](const IndexedTable& version) { return version.cell(row, column); });
    }

    /// For a cell that one side has. If it is new, it counts once it has words.
    [[nodiscard]] bool isEdited(const Id& row, const Id& column) const
    {
        const Versions<TableCell> cell = cellAt(row, column);
        const TableCell& own = *cell.any();
        return cell.base ? !haveSameFields(*cell.base, own) || cell.base->style != own.style : !own.label.empty();
    }

    void keepWhatIsNeeded(const GluedRows& glued)
    {
        rows_.keepChanged([&](const Id& row) {
            return std::ranges::any_of(rows_.ownerOf(row).columns.ids(),
                                       [&](const Id& column) { return isEdited(row, column); });
        });
        columns_.keepChanged([&](const Id& column) {
            return std::ranges::any_of(columns_.ownerOf(column).rows.ids(),
                                       [&](const Id& row) { return isEdited(row, column); });
        });
        for (const auto& [row, dependent] : glued)
            rows_.keepBack(row, "has " + dependent + " glued to it");
    }

    [[nodiscard]] std::string titleOf(const Id& row, const Id& column) const
    {
        const IndexedTable& owner = cellAt(row, column).ours ? *table_.ours : *table_.theirs;
        return owner.cell(row, column) ? titleOfCell(owner, row, column) : rows_.titleOf(row);
    }

    /// Its spans are left at 1. `withMergedSpans` sets them, once all the rows and columns are known.
    TableCell mergedCell(const Id& row, const Id& column)
    {
        const Versions<TableCell> cell = cellAt(row, column);
        if (!cell.any())
            return {};
        const auto title = [&] { return titleOf(row, column); };
        TableCell merged = rows_.mergedFields(cell, title);
        if (cell.ours && cell.theirs && cell.ours->style != cell.theirs->style)
            merged.style = rows_.mergedFields(cell.of([](const TableCell& own) { return &*own.style; }), title);
        merged.rowSpan = merged.columnSpan = 1;
        return merged;
    }

    [[noreturn]] void clash(const Id& row, const Id& column) const
    {
        throw Error{"the merged cells at " + titleOf(row, column) + " do not fit the other side's changes"};
    }

    /// The sides to take a cell's span from: the one that changed the span, or else each that has the cell. If both
    /// changed it, differently, they clash.
    [[nodiscard]] std::vector<const IndexedTable*> sidesThatSpan(const Id& row, const Id& column) const
    {
        const Versions<TableCell> cell = cellAt(row, column);
        if (!cell.ours || !cell.theirs)
            return {cell.ours ? table_.ours : table_.theirs};
        const auto common = [&](const IndexedTable* version) {
            return Coverage(*version, row, column).within(*table_.base).within(*table_.ours).within(*table_.theirs);
        };
        if (common(table_.ours) == common(table_.theirs))
            return {table_.ours, table_.theirs};
        if (cell.base && common(table_.base) == common(table_.ours))
            return {table_.theirs};
        if (cell.base && common(table_.base) == common(table_.theirs))
            return {table_.ours};
        clash(row, column);
    }

    /// How many rows or columns of the result the sides' cell covers. It takes in what the other side put within it.
    template <class Item>
    std::size_t spanIn(const IndexedTable& result, PartList<Item> IndexedTable::* list, std::set<Id> Coverage::* ids,
                       const Id& row, const Id& column) const
    {
        const std::vector<const IndexedTable*> sides = sidesThatSpan(row, column);
        std::set<Id> covered;
        for (const IndexedTable* side : sides)
            covered.merge(Coverage(*side, row, column).within(result).*ids);
        const PartList<Item>& order = result.*list;
        std::size_t index = order.indexOf(std::is_same_v<Item, TableRow> ? row : column);
        std::size_t span = 0;
        for (; !covered.empty(); ++index, ++span) {
            const auto knows = [&](const IndexedTable* side) { return (side->*list).has(order.ids()[index]); };
            if (index == order.ids().size() ||
                (covered.erase(order.ids()[index]) == 0 && std::ranges::all_of(sides, knows)))
                clash(row, column);
        }
        return span;
    }

    [[nodiscard]] TableBody withMergedSpans(TableBody merged) const
    {
        const TableBody unspanned = merged;
        const IndexedTable result(unspanned);
        for (const IndexedTable* side : {table_.ours, table_.theirs}) {
            for (const CellRange& span : side->body.mergedCells()) {
                const Id& row = side->rows.ids()[span.first.row];
                const Id& column = side->columns.ids()[span.first.column];
                if (result.cell(row, column))
                    merged.editCell({result.rows.indexOf(row), result.columns.indexOf(column)}, [&](TableCell& cell) {
                        cell.rowSpan = spanIn(result, &IndexedTable::rows, &Coverage::rows, row, column);
                        cell.columnSpan = spanIn(result, &IndexedTable::columns, &Coverage::columns, row, column);
                    });
            }
        }
        // `normalise` shortens a span that overlaps another or covers text. So a cell that it changes is a clash.
        TableBody sound = merged;
        sound.normalise();
        for (std::size_t part = 0; part < merged.partCount(); ++part)
            if (const CellIndex at = merged.cellOf(part); sound.cell(at) != merged.cell(at))
                clash(result.rows.ids()[at.row], result.columns.ids()[at.column]);
        return sound;
    }

    Versions<IndexedTable> table_;
    PartListMerger<IndexedTable, TableRow> rows_;
    PartListMerger<IndexedTable, TableColumn> columns_;
};

} // namespace

TableBody mergeParts(const Versions<TableBody>& table, const GluedRows& glued, PartConflicts& conflicts)
{
    const IndexedTable base(*table.base);
    const IndexedTable ours(*table.ours);
    const IndexedTable theirs(*table.theirs);
    return TableMerger({&base, &ours, &theirs}, conflicts).merge(glued);
}

} // namespace nearside
