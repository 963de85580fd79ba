#include "core/tex/layout.h"

namespace nearside::tex {
namespace {

/// Lengths are in ems.
struct GridSpacing {
    Level level;
    double margin;    ///< Before the first column, and after the last.
    double columnGap; ///< In `aligned`, between one pair of columns and the next.
    double strut;     ///< The least that a row takes, seven tenths of it above its baseline.
    double rowGap;    ///< The least between two rows.
    double leading;   ///< The least from one baseline to the next.
};

constexpr auto spacingByKind = std::to_array<GridSpacing>({
    {Level::Text, 0, 1, 1.2, 0, 0},              // Matrix
    {Level::Text, 0.5, 1, 1.2, 0, 0},            // Array
    {Level::Text, 0, 1, 1.44, 0, 0},             // Cases
    {Level::Display, 0, 1, 1.2, 0.3, 0},         // Aligned
    {Level::Display, 0, 0, 1.2, 0.3, 0},         // Gathered
    {Level::Script, 0.167, 0.278, 0, 0.15, 0.6}, // SmallMatrix
    {Level::Script, 0, 0, 0, 0.102, 0.571},      // Substack
});

constexpr double gridRule = 0.04;
constexpr double betweenGridRules = 0.2;

/// Lays out each cell once, and then finds the columns and the rows.
class GridSetter {
public:
    GridSetter(const Grid& grid, const Manner& manner)
        : grid_(grid), spacing_(spacingByKind[static_cast<std::size_t>(grid.kind)]), manner_(manner)
    {
        for (const Grid::Row& row : grid.rows) {
            std::vector<Box>& cells = cells_.emplace_back();
            columns_.resize(std::max(columns_.size(), row.cells.size()));
            for (std::size_t i = 0; i < row.cells.size(); ++i) {
                cells.push_back(cellOf(row.cells[i], i));
                columns_[i].width = std::max(columns_[i].width, cells.back().width);
            }
        }
        if (grid.kind == GridKind::Cases) // The gap after the first column is there even with no second.
            columns_.resize(2);
        placeColumns();
    }

    Box finish()
    {
        std::optional<double> lastBaseline;
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            addRules(grid_.rows[i].rulesAbove);
            const Box row = rowOf(cells_[i], grid_.rows[i].extraDepth);
            double baseline = box_.depth + row.height;
            if (lastBaseline)
                baseline = std::max(baseline + spacing_.rowGap, *lastBaseline + spacing_.leading);
            box_.put(row, 0, -baseline).depth = baseline + row.depth;
            lastBaseline = baseline;
        }
        addRules(grid_.rulesBelow);
        for (const double x : uprightRules_)
            box_.putRule({x, 0, x + gridRule, box_.depth}, manner_);
        box_.width = width_;
        return box_.onAxis(manner_);
    }

private:
    struct Column {
        double left = 0;
        double width = 0;
        double alignment = 0; ///< 0 for the left, and 1 for the right.
    };

    [[nodiscard]] bool isSecondOfPair(std::size_t column) const
    {
        return grid_.kind == GridKind::Aligned && column % 2 == 1;
    }

    [[nodiscard]] Box cellOf(const List& cell, std::size_t column) const
    {
        // So that a sign at its start is spaced as it would be after the cell before.
        return boxOf(cell, manner_.at(spacing_.level), isSecondOfPair(column) ? Role::Ordinary : Role::None);
    }

    void placeColumns()
    {
        std::size_t next = 0;
        char last = 0;
        for (const char letter : grid_.columns) {
            if (letter == '|') {
                width_ += last == '|' ? betweenGridRules : 0;
                uprightRules_.push_back(width_ - gridRule / 2);
            } else if (next == columns_.size()) {
                break;
            } else {
                const double gap = isSecondOfPair(next) || next == 0 ? 0 : spacing_.columnGap - 2 * spacing_.margin;
                Column& column = columns_[next++];
                column.left = width_ + spacing_.margin + gap;
                column.alignment = static_cast<double>(std::string_view("lcr").find(letter)) / 2;
                width_ = column.left + column.width + spacing_.margin;
            }
            last = letter;
        }
    }

    [[nodiscard]] Box rowOf(const std::vector<Box>& cells, double extraDepth) const
    {
        Box row{{.height = 0.7 * spacing_.strut, .depth = 0.3 * spacing_.strut}};
        for (std::size_t i = 0; i < cells.size(); ++i)
            row.put(cells[i], columns_[i].left + (columns_[i].width - cells[i].width) * columns_[i].alignment);
        row.depth += extraDepth;
        return row;
    }

    void addRules(int count)
    {
        for (int i = 0; i < count; ++i) {
            const double top = box_.depth + (i > 0 ? betweenGridRules - gridRule : 0);
            box_.putRule({0, top, width_, top + gridRule}, manner_);
        }
    }

    const Grid& grid_;
    const GridSpacing& spacing_;
    Manner manner_;
    std::vector<std::vector<Box>> cells_;
    std::vector<Column> columns_;
    std::vector<double> uprightRules_;
    double width_ = 0;
    Box box_; ///< It hangs below its baseline until it is finished.
};

} // namespace

Box boxOf(const Grid& grid, const Manner& manner)
{
    return GridSetter(grid, manner).finish();
}

} // namespace nearside::tex
