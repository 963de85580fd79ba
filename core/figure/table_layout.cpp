#include "core/figure/table_layout.h"

#include "core/base/cache.h"
#include "core/document/compound_key.h"
#include "core/figure/parts.h"
#include "core/text/text_layout.h"

#include <numeric>

namespace nearside {
namespace {

// These are in font sizes, and hold for columns whose width nobody has chosen.
constexpr double usualColumn = 4; ///< Of a plain table, with little or no text.
constexpr double narrowestWrapped = 5;
constexpr double widestColumn = 24; ///< Longer text wraps, in a plain table.
constexpr double narrowestClass = 9;

/// Of all the layouts that are remembered.
constexpr std::size_t mostRowsAndColumns = 200'000;

double sumOf(std::span<const double> lengths)
{
    return std::accumulate(lengths.begin(), lengths.end(), 0.0);
}

std::vector<double> edgesOf(std::span<const double> lengths)
{
    std::vector<double> edges(lengths.size() + 1);
    std::partial_sum(lengths.begin(), lengths.end(), edges.begin() + 1);
    return edges;
}

class TableMeasurer {
public:
    TableMeasurer(const TableBody& table, const Style& style)
        : table_(table), style_(style), widths_(table.columns.size()), heights_(table.rows.size())
    {
        for (CellIndex at; at.row < table.rows.size(); ++at.row)
            for (at.column = 0; at.column < table.rows[at.row]->cells.size(); ++at.column)
                if (const Label& label = table.cell(at).label; !label.empty())
                    texts_.push_back({table.spanOf(at), unwrappedSizeOf(label, styleOfCell(table, style, at))});
    }

    TableLayout layout()
    {
        TableLayout layout{.merged = table_.mergedCells()};
        widenToText();
        takeChosenWidth();
        layout.columnEdges = edgesOf(widths_);
        layout.overhang = heightenToText(layout.columnEdges);
        if (const double spare = table_.chosenSize.y - sumOf(heights_); spare > 0)
            for (double& height : heights_)
                height += spare / static_cast<double>(heights_.size());
        layout.rowEdges = edgesOf(heights_);
        return layout;
    }

private:
    struct CellText {
        CellRange span;
        Vector size;
    };

    [[nodiscard]] bool isPlain() const { return table_.preset == TablePreset::Plain; }
    [[nodiscard]] bool isAutomatic(std::size_t column) const { return table_.columns[column].width == 0; }

    [[nodiscard]] double widthNeededBy(const CellText& text) const
    {
        const double most = isPlain() ? widestColumn * style_.fontSize : std::numeric_limits<double>::infinity();
        return std::ceil(std::min(text.size.x, most) + 2 * paddingOfCells(table_, style_, 0).x);
    }

    /// Widens the automatic columns from `first` to `last` until they are `width` wide with the others.
    void widen(std::size_t first, std::size_t last, double width)
    {
        const double lacking = width - sumOf(std::span(widths_).subspan(first, last - first + 1));
        std::vector<std::size_t> growing;
        for (std::size_t column = first; column <= last && lacking > 0; ++column)
            if (isAutomatic(column) && (isPlain() || growing.empty())) // An entity's names take all the spare room.
                growing.push_back(column);
        for (const std::size_t column : growing)
            widths_[column] += lacking / static_cast<double>(growing.size());
    }

    void widenToText()
    {
        for (const CellText& text : texts_)
            if (double& width = widths_[text.span.first.column]; text.span.columnCount() == 1)
                width = std::max(width, widthNeededBy(text));
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            double& width = widths_[column];
            leastWidths_.push_back(std::clamp(width, style_.fontSize, narrowestWrapped * style_.fontSize));
            width = isAutomatic(column) ? std::max(width, std::ceil((isPlain() ? usualColumn : 0.1) * style_.fontSize))
                                        : table_.columns[column].width;
        }
        for (const CellText& text : texts_)
            widen(text.span.first.column, text.span.last.column, widthNeededBy(text));
        if (!isPlain() && table_.chosenSize.x == 0)
            widen(0, widths_.size() - 1, std::ceil(narrowestClass * style_.fontSize));
    }

    /// A plain table also gets narrower than its text, which then wraps.
    void takeChosenWidth()
    {
        widen(0, widths_.size() - 1, table_.chosenSize.x);
        const double excess = sumOf(widths_) - table_.chosenSize.x;
        if (table_.chosenSize.x == 0 || excess <= 0 || !isPlain())
            return;
        std::vector<double> slack(widths_.size());
        for (std::size_t column = 0; column < widths_.size(); ++column)
            if (isAutomatic(column))
                slack[column] = std::max(0.0, widths_[column] - leastWidths_[column]);
        const double share = excess < sumOf(slack) ? excess / sumOf(slack) : 1;
        for (std::size_t column = 0; column < widths_.size(); ++column)
            widths_[column] -= slack[column] * share;
    }

    /// Returns the overhang.
    double heightenToText(std::span<const double> columnEdges)
    {
        const auto padded = [&](double height, std::size_t row) {
            return std::ceil(height + 2 * paddingOfCells(table_, style_, row).y);
        };
        for (std::size_t row = 0; row < heights_.size(); ++row)
            heights_[row] = std::max(table_.rows[row]->leastHeight, padded(style_.fontSize * style_.lineSpacing, row));
        double overhang = 0;
        // What spans several rows comes last, and adds only what those rows still lack.
        std::ranges::stable_partition(texts_, [](const CellText& text) { return text.span.rowCount() == 1; });
        for (auto [span, size] : texts_) {
            const Label& label = table_.cell(span.first).label;
            const Style style = styleOfCell(table_, style_, span.first);
            const double width = columnEdges[span.last.column + 1] - columnEdges[span.first.column];
            const double room = std::max(0.0, width - 2 * paddingOfCells(table_, style_, 0).x);
            if (mustWrap(size.x, room))
                size = sizeOfText(label, style, {room, true, style.align});
            overhang = std::max(overhang, std::max(0.0, size.x - room) + largestFontSize(label, style) + 2);
            const double height = sumOf(std::span(heights_).subspan(span.first.row, span.rowCount()));
            heights_[span.last.row] += std::max(0.0, padded(size.y, span.first.row) - height);
        }
        return overhang;
    }

    const TableBody& table_;
    const Style& style_;
    std::vector<CellText> texts_;
    std::vector<double> widths_;
    std::vector<double> leastWidths_; ///< To which automatic columns can be squeezed.
    std::vector<double> heights_;
};

/// All that a layout depends on. Rows are shared, so it is quick to copy and to compare.
struct LayoutKey {
    TableBody table;
    Shared<Style> style;

    bool operator==(const LayoutKey&) const = default;
};

struct LayoutKeyHash {
    std::size_t operator()(const LayoutKey& key) const
    {
        std::size_t hash = std::hash<double>()(key.table.chosenSize.x + 3 * key.table.chosenSize.y);
        for (const Shared<TableRow>& row : key.table.rows)
            hash = hash * 31 + std::hash<const TableRow*>()(&*row);
        return hash;
    }
};

std::size_t indexAmongEdges(std::span<const double> edges, double place)
{
    return std::upper_bound(edges.begin() + 1, edges.end() - 1, place) - edges.begin() - 1;
}

} // namespace

Rect TableLayout::boxOf(const CellRange& cells) const
{
    return {columnEdges[cells.first.column], rowEdges[cells.first.row], columnEdges[cells.last.column + 1],
            rowEdges[cells.last.row + 1]};
}

CellRange TableLayout::wholeCellAt(CellIndex at) const
{
    const auto found = std::ranges::find_if(merged, [&](const CellRange& span) { return span.intersects({at, at}); });
    return found == merged.end() ? CellRange{at, at} : *found;
}

CellIndex TableLayout::cellAt(Point point) const
{
    return {indexAmongEdges(rowEdges, point.y), indexAmongEdges(columnEdges, point.x)};
}

std::shared_ptr<const TableLayout> layoutOf(const TableBody& table, const Shared<Style>& style)
{
    static Cache<LayoutKey, std::shared_ptr<const TableLayout>, LayoutKeyHash> layouts(mostRowsAndColumns);
    LayoutKey key{table, style};
    key.table.frame = {};
    return layouts.get(key, [&] {
        return std::pair(std::make_shared<const TableLayout>(TableMeasurer(table, *style).layout()),
                         table.rows.size() + table.columns.size());
    });
}

std::shared_ptr<const TableLayout> layoutOfTable(const Element& table)
{
    using Key = CompoundKey<TableBody>;
    static Cache<Key, std::shared_ptr<const TableLayout>, Key::Hash> layouts(mostRowsAndColumns);
    const TableBody& body = *table.as<TableBody>();
    return layouts.get(Key(table),
                       [&] { return std::pair(layoutOf(body, table.style), body.rows.size() + body.columns.size()); });
}

Style usualStyleOfCell(const TableBody& table, const Style& style, CellIndex at)
{
    Style own = style;
    own.breakWords = true;
    own.textBackground = {};
    if (table.preset != TablePreset::Plain)
        own.align = at.row == 0 ? Align::Center : Align::Left;
    if (at.row == 0 && table.hasHeader()) {
        own.bold = true;
        if (style.fill.visible())
            own.fill = style.fill.mixed(style.stroke.visible() ? style.stroke : style.textColor, 0.1);
    } else if (table.preset == TablePreset::Entity && at.column == typeColumn) {
        own.textColor = style.textColor.mixed(style.fill.visible() ? style.fill : white, 0.35);
    } else if (table.preset == TablePreset::Entity && at.column == keysColumn) {
        own.bold = true;
        own.fontSize = std::max(style.fontSize * 0.8, rangeOf(&Style::fontSize).least);
    }
    return own;
}

Style styleOfCell(const TableBody& table, const Style& style, CellIndex at)
{
    Style own = usualStyleOfCell(table, style, at);
    table.cell(at).style->applyTo(own);
    return own;
}

Vector paddingOfCells(const TableBody& table, const Style& style, std::size_t row)
{
    const bool isMember =
        table.preset == TablePreset::Class && row > 0; // Members have no lines between them, so they stand closer.
    return {style.padding * 4 / 3, style.padding * (isMember ? 0.5 : 0.85)};
}

std::vector<std::size_t> compartmentStartsOf(const TableBody& table)
{
    std::vector<std::size_t> starts;
    for (std::size_t row = 1; row < table.rows.size(); ++row)
        if (table.rows[row]->ruled)
            starts.push_back(row);
    const auto isOperation = [&](std::size_t row) {
        return std::ranges::any_of(table.cell({row, 0}).label.runs, [](const TextRun& run) {
            return !run.format.math && run.text.find('(') != std::string::npos;
        });
    };
    for (std::size_t row = 2; starts.empty() && row < table.rows.size(); ++row)
        if (isOperation(row) && !isOperation(row - 1))
            starts.push_back(row);
    return starts;
}

} // namespace nearside
