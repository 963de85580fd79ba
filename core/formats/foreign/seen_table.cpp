#include "core/formats/foreign/seen_table.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/document/validity.h"
#include "core/figure/parts.h"
#include "core/figure/table_layout.h"

namespace nearside {
namespace {

/// How much a table may outgrow its box, unnoticed.
constexpr double tableSlack = 2;

/// One way to make text take less room.
struct Squeeze {
    double mostPadding;
    double mostLineSpacing;
    double fontScale;
};
constexpr double unsqueezed = std::numeric_limits<double>::infinity();
constexpr auto squeezes = std::to_array<Squeeze>({
    {unsqueezed, unsqueezed, 1},
    {3, unsqueezed, 1},
    {1.5, unsqueezed, 1},
    {1.5, 1, 1},
    {1.5, 1, 0.93},
    {1.5, 1, 0.86},
    {0.75, 1, 0.8},
});

double scaledFontSize(double size, double scale)
{
    const Range range = rangeOf(&Style::fontSize);
    return std::clamp(scale == 1 ? size : roundToDecimals(size * scale, 1), range.least, range.most);
}

Label scaledLabel(Label label, double scale)
{
    label.editFormats([&](TextFormat& format) {
        if (format.fontSize)
            format.fontSize = scaledFontSize(*format.fontSize, scale);
    });
    return label;
}

/// Only what differs from `usual`. A blank cell shows nothing but its fill.
CellStyle ownStyleOf(const SeenCell& cell, const Style& usual, const Style& table, double fontScale)
{
    Style seen = *cell.style;
    seen.fontSize = scaledFontSize(seen.fontSize, fontScale);
    seen.fontSize = std::abs(seen.fontSize - usual.fontSize) < 1e-6 ? usual.fontSize : seen.fontSize;
    seen.fill = seen.fill.visible() ? seen.fill : table.fill;
    CellStyle own;
    forEachCellProperty([&](std::string_view name, auto property, auto field) {
        if (seen.*field != usual.*field && (name == "fill" || !cell.label.empty()))
            own.*property = seen.*field;
    });
    return own;
}

Element squeezedTable(const SeenTable& seen, const Squeeze& squeeze)
{
    Style style = seen.style;
    style.padding = std::min(style.padding, squeeze.mostPadding);
    style.lineSpacing = std::min(style.lineSpacing, squeeze.mostLineSpacing);
    style.fontSize = scaledFontSize(style.fontSize, squeeze.fontScale);
    clampToRanges(style);

    TableBody table{.frame = {seen.box.left, seen.box.top}, .preset = seen.preset, .header = seen.header};
    for (const double width : seen.widths)
        table.columns.push_back({.width = roundToDecimals(std::max(width, 0.0), 4)});
    if (std::ranges::count(seen.widths, 0) > 0)
        table.chosenSize.x = roundToDecimals(seen.box.width(), 4);
    for (const SeenRow& row : seen.rows) {
        TableRow own{.id = row.id, .leastHeight = roundToDecimals(std::max(row.height, 0.0), 4), .ruled = row.ruled};
        for (const SeenCell& cell : row.cells) {
            const CellIndex at{table.rows.size(), own.cells.size()};
            TableCell& made = own.cells.emplace_back(
                TableCell{scaledLabel(cell.label, squeeze.fontScale), {}, cell.rowSpan, cell.columnSpan});
            const CellStyle look = cell.style
                                       ? ownStyleOf(cell, usualStyleOfCell(table, style, at), style, squeeze.fontScale)
                                       : CellStyle{};
            if (look != CellStyle{})
                made.style = look;
        }
        table.rows.emplace_back(std::move(own));
    }
    table.normalise();
    Element element{.body = Shared(std::move(table)), .style = style};
    fitToParts(element);
    return element;
}

/// The table keeps only those sizes that it would not take by itself, so that it goes on following its text.
class SizeLoosener {
public:
    explicit SizeLoosener(Element& element)
        : table_(element.edit<TableBody>()), style_(element.style), wanted_(layoutOf(table_, style_))
    {}

    void loosenColumns()
    {
        TableBody loose = table_;
        loose.chosenSize.x = 0;
        for (TableColumn& column : loose.columns)
            column.width = 0;
        const auto natural = layoutOf(loose, style_);
        if (take(loose))
            return;
        loose.chosenSize.x = roundToDecimals(wanted_->size().x, 4);
        if (take(loose))
            return;
        loose = table_;
        for (std::size_t column = 0; column < loose.columns.size(); ++column)
            if (isAsLong(natural->columnEdges, wanted_->columnEdges, column))
                loose.columns[column].width = 0;
        take(loose);
    }

    void loosenRows()
    {
        TableBody loose = table_;
        for (Shared<TableRow>& row : loose.rows)
            row.edit().leastHeight = 0;
        const auto natural = layoutOf(loose, style_);
        for (std::size_t row = 0; row < loose.rows.size(); ++row)
            if (!isAsLong(natural->rowEdges, wanted_->rowEdges, row))
                loose.rows[row] = table_.rows[row];
        take(loose);
    }

private:
    static bool isNear(double a, double b) { return std::abs(a - b) < 0.01; }

    static bool isAsLong(std::span<const double> edges, std::span<const double> others, std::size_t index)
    {
        return isNear(edges[index + 1] - edges[index], others[index + 1] - others[index]);
    }

    bool take(const TableBody& loose)
    {
        const auto layout = layoutOf(loose, style_);
        const bool same = std::ranges::equal(layout->columnEdges, wanted_->columnEdges, isNear) &&
                          std::ranges::equal(layout->rowEdges, wanted_->rowEdges, isNear);
        if (same)
            table_ = loose;
        return same;
    }

    TableBody& table_;
    Shared<Style> style_;
    std::shared_ptr<const TableLayout> wanted_;
};

/// A class with no ruled row sets its operations off by itself. A rule under its title stops that.
void settleRules(TableBody& table)
{
    if (table.preset != TablePreset::Class || table.rows.size() < 2)
        return;
    std::vector<std::size_t> ruled;
    TableBody automatic = table;
    for (std::size_t row = 1; row < table.rows.size(); ++row)
        if (std::exchange(automatic.rows[row].edit().ruled, false) && row > 1)
            ruled.push_back(row);
    if (compartmentStartsOf(automatic) == ruled)
        table = std::move(automatic);
    else
        table.rows[1].edit().ruled = ruled.empty();
}

} // namespace

void SeenTable::addWideRow(Id id, double height, SeenCell cell)
{
    cell.columnSpan = widths.size();
    rows.push_back({.id = std::move(id), .height = height, .cells = {std::move(cell)}});
}

void SeenTable::takeCommonTextStyle()
{
    const bool hasHeader = TableBody{.preset = preset, .header = header}.hasHeader();
    std::vector<const Style*> voters;
    for (const SeenRow& row : rows | std::views::drop(hasHeader ? 1 : 0))
        for (const SeenCell& cell : row.cells | std::views::take(preset == TablePreset::Entity ? 1 : widths.size()))
            if (cell.style && !cell.label.empty())
                voters.push_back(&*cell.style);
    // Boyer and Moore's vote, which finds a majority if there is one.
    const auto elect = [&](auto field) {
        std::size_t lead = 0;
        for (const Style* voter : voters) {
            if (lead == 0)
                style.*field = voter->*field;
            lead = voter->*field == style.*field ? lead + 1 : lead - 1;
        }
    };
    forEachCellProperty([&](std::string_view name, auto, auto field) {
        if (name != "fill")
            elect(field);
    });
    elect(&Style::lineSpacing);
}

FittedTable tableLike(const SeenTable& seen)
{
    if (seen.widths.size() > limits::tableColumns || seen.widths.size() * seen.rows.size() > limits::parts)
        throw Error{"a table has at most " + std::to_string(limits::parts) + " cells"};
    FittedTable fitted;
    for (const Squeeze& squeeze : squeezes) {
        fitted.element = squeezedTable(seen, squeeze);
        const Frame& frame = *fitted.element.frame();
        fitted.fits = frame.width <= seen.box.width() + tableSlack && frame.height <= seen.box.height() + tableSlack;
        if (fitted.fits)
            break;
    }
    Element& element = fitted.element;
    if (!fitted.fits)
        element = squeezedTable(seen, squeezes.front());

    TableBody& table = element.edit<TableBody>();
    if (const double spare = seen.box.height() - table.frame.height; spare > 0.01) {
        const double top = layoutOf(table, element.style)->rowEdges.end()[-2];
        table.rows.back().edit().leastHeight = roundToDecimals(seen.box.height() - top, 4);
    }
    settleRules(table);
    SizeLoosener loosener(element);
    loosener.loosenColumns();
    loosener.loosenRows();
    fitToParts(element);
    return fitted;
}

std::optional<RowSide> rowSideAt(const Element& table, Point point)
{
    const auto* body = table.as<TableBody>();
    if (!body)
        return std::nullopt;
    const Point local = body->frame.toPage().inverse()(point);
    const double edge = local.x < body->frame.width / 2 ? 0 : body->frame.width;
    if (std::abs(local.x - edge) > tableSlack + 0.5 || local.y <= 0 || local.y >= body->frame.height)
        return std::nullopt;
    const auto layout = layoutOfTable(table);
    const CellIndex at = layout->cellAt(local);
    const Rect box = layout->boxOf({at, at});
    return RowSide{body->rows[at.row]->id, body->frame.toPage()(Point{edge, box.centre().y}), box.height()};
}

} // namespace nearside
