#include "core/formats/dot/grid.h"

#include "core/base/limits.h"
#include "core/document/document_builder.h"
#include "core/figure/parts.h"
#include "core/figure/table_layout.h"

#include <QByteArray>

#include <numeric>

namespace nearside::dot {
namespace {

/// `&CellIndex::row` or `&CellIndex::column`.
using Axis = std::size_t CellIndex::*;

/// How many of the flat table's rows or columns each of a grid's own takes.
using Tracks = std::vector<std::size_t>;

void checkTableSize(std::size_t rows, std::size_t columns)
{
    checkCount(columns, limits::tableColumns, "columns in a table");
    checkCount(rows * columns, limits::parts, "cells in a table");
}

std::size_t totalOf(std::span<const std::size_t> tracks)
{
    return std::reduce(tracks.begin(), tracks.end());
}

/// Where each track starts, and where the last ends, once they are stretched to fill the range.
Tracks edgesOfTracks(const Tracks& tracks, const CellRange& range, Axis axis)
{
    const std::size_t needed = totalOf(tracks);
    const std::size_t length = range.last.*axis - range.first.*axis + 1;
    Tracks edges{range.first.*axis};
    for (std::size_t sum = 0; const std::size_t track : tracks)
        edges.push_back(range.first.*axis + (sum += track) * length / needed);
    return edges;
}

class Flattener {
public:
    FlatTable flatten(const Grid& grid, Context& context) &&
    {
        const CellIndex size = measure(grid);
        checkTableSize(size.row, size.column);
        context.spend(size.row * size.column * sizeof(TableCell));
        table_.body.rows.resize(size.row);
        table_.body.columns.resize(size.column);
        place(grid, {{}, {size.row - 1, size.column - 1}}, {});
        table_.body.normalise();
        return std::move(table_);
    }

private:
    struct GridTracks {
        Tracks rows;
        Tracks columns;
    };

    /// The rows and the columns that the grid needs.
    CellIndex measure(const Grid& grid)
    {
        if (grid.boxes.empty())
            return {1, 1};
        std::vector<std::pair<CellRange, CellIndex>> needs;
        needs.reserve(grid.boxes.size());
        for (const Box& box : grid.boxes)
            needs.emplace_back(box.range, box.inner ? measure(*box.inner) : CellIndex{1, 1});
        const auto tracksAlong = [&](Axis axis, std::size_t count) {
            // Short spans come first, so that a long one adds only what it still lacks.
            std::ranges::stable_sort(needs, {},
                                     [&](auto& need) { return need.first.last.*axis - need.first.first.*axis; });
            Tracks tracks(count);
            for (const auto& [range, size] : needs) {
                const std::size_t has = std::reduce(&tracks[range.first.*axis], &tracks[range.last.*axis] + 1);
                tracks[range.first.*axis] += size.*axis - std::min(has, size.*axis);
            }
            return tracks;
        };
        const GridTracks& tracks =
            tracks_[&grid] = {tracksAlong(&CellIndex::row, grid.rows), tracksAlong(&CellIndex::column, grid.columns)};
        return {totalOf(tracks.rows), totalOf(tracks.columns)};
    }

    /// `fill` is that of the box that holds the grid.
    void place(const Grid& grid, const CellRange& range, std::optional<Color> fill)
    {
        addPort(grid.port, range);
        if (grid.boxes.empty())
            return placeCell({}, range, fill);
        const Tracks ys = edgesOfTracks(tracks_[&grid].rows, range, &CellIndex::row);
        const Tracks xs = edgesOfTracks(tracks_[&grid].columns, range, &CellIndex::column);
        for (const Box& box : grid.boxes) {
            const auto& [first, last] = box.range;
            const CellRange own{{ys[first.row], xs[first.column]}, {ys[last.row + 1] - 1, xs[last.column + 1] - 1}};
            addPort(box.port, own);
            table_.body.rows[own.first.row].edit().ruled |= box.ruled;
            if (box.inner)
                place(*box.inner, own, box.cell.style->fill ? box.cell.style->fill : fill);
            else
                placeCell(box.cell, own, fill);
        }
    }

    void placeCell(TableCell cell, const CellRange& range, std::optional<Color> fill)
    {
        cell.rowSpan = range.rowCount();
        cell.columnSpan = range.columnCount();
        if (fill && !cell.style->fill)
            cell.style.edit().fill = fill;
        table_.body.editCell(range.first, [&](TableCell& own) { own = std::move(cell); });
    }

    void addPort(const std::string& name, const CellRange& range)
    {
        if (name.empty())
            return;
        table_.ports.try_emplace(QByteArray::fromStdString(name).toLower().toStdString(), range);
        if (Id& id = table_.body.rows[range.first.row].edit().id; id.empty())
            id = name;
    }

    FlatTable table_;
    std::unordered_map<const Grid*, GridTracks> tracks_;
};

} // namespace

void Grid::add(Box box)
{
    rows = std::max(rows, box.range.last.row + 1);
    columns = std::max(columns, box.range.last.column + 1);
    checkTableSize(rows, columns);
    boxes.push_back(std::move(box));
}

FlatTable flattened(const Grid& grid, Context& context)
{
    return Flattener().flatten(grid, context);
}

void fitColumnsToText(TableBody& table, const Shared<Style>& style)
{
    const double padding = 2 * paddingOfCells(table, *style, 0).x;
    std::vector<std::pair<CellRange, double>> needs;
    table.forEachPart([&](const Label& label, std::size_t part) {
        if (const CellIndex at = table.cellOf(part); !label.empty())
            needs.emplace_back(table.spanOf(at), unwrappedSizeOf(label, styleOfCell(table, *style, at)).x + padding);
    });
    std::ranges::stable_sort(needs, {}, [](const auto& need) { return need.first.columnCount(); });

    std::vector<double> widths(table.columns.size(), std::ceil(padding + style->fontSize / 2));
    std::vector<bool> servesSpan(widths.size());
    for (const auto& [range, width] : needs) {
        const double lacking = width - std::reduce(&widths[range.first.column], &widths[range.last.column] + 1);
        for (std::size_t column = range.first.column; lacking > 0 && column <= range.last.column; ++column) {
            widths[column] += std::ceil(lacking / static_cast<double>(range.columnCount()));
            servesSpan[column] = range.columnCount() > 1;
        }
    }
    const std::vector<double> automatic = layoutOf(table, style)->columnEdges;
    for (std::size_t column = 0; column < widths.size(); ++column)
        if (servesSpan[column] || std::abs(automatic[column + 1] - automatic[column] - widths[column]) > 1e-6)
            table.columns[column].width = widths[column];
}

} // namespace nearside::dot
