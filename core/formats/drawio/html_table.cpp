#include "core/formats/drawio/html_table.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/table_reader.h"
#include "core/text/text_estimate.h"

#include <QString>

#include <numeric>

namespace nearside::drawio {
namespace {

constexpr std::size_t longestSpan = 50;

struct HtmlCell {
    std::string html; ///< Within the opening tags of its table and its row, which may format it.
    Color fill;
    bool heading = false;
    double widthAsked = 0; ///< As a fraction of the table's. Zero if it asks for none.
    std::size_t row = 0;
    std::size_t column = 0;
    std::size_t rows = 1;
    std::size_t columns = 1;
};

/// Finds the row and the column of each cell.
class TableGrid {
public:
    TableGrid(std::string_view html, double width) : width_(width)
    {
        const std::string_view title = html.substr(0, html.find("<table"));
        html.remove_prefix(title.size());
        rows = trimmed(title).empty() ? 0 : 1;
        while (!html.empty())
            takeTagAndText(html);
        if (!trimmed(title).empty() && columns() > 0) {
            std::string_view firstTag = title.substr(1);
            cells.push_back({.html = std::string(title),
                             .fill = backgroundOf(takeTag(firstTag)).value_or(Color{}),
                             .columns = columns()});
        }
    }

    [[nodiscard]] std::size_t columns() const { return takenUntil_.size(); }

    HtmlTag table;
    std::vector<HtmlCell> cells;
    std::size_t rows = 0;

private:
    void takeTagAndText(std::string_view& html)
    {
        const std::string_view start = html;
        const bool closing = html.starts_with("</");
        html.remove_prefix(closing ? 2 : 1);
        const HtmlTag tag = takeTag(html);
        const std::string_view markup = start.substr(0, start.size() - html.size());
        const std::string_view text = takeWord(html, "<");
        if (!tag.isOneOf(" table thead tbody tfoot tr td th ")) {
            if (inCell_)
                cells.back().html.append(markup).append(text);
            return;
        }
        inCell_ = !closing && tag.isOneOf(" td th ");
        if (inCell_) {
            addCell(tag, asBlock(tableMarkup_) + asBlock(rowMarkup_) + std::string(markup) + std::string(text));
        } else if (!closing && tag.name == "table") {
            std::tie(table, tableMarkup_) = std::pair(tag, markup);
        } else if (!closing && tag.name == "tr") {
            rowMarkup_ = markup;
            rowFill_ = backgroundOf(tag).value_or(backgroundOf(table).value_or(Color{}));
            column_ = 0;
            ++rows;
        }
    }

    /// The same attributes on a `div`. Every cell repeats them, so a tag of absurd length is passed over.
    static std::string asBlock(std::string_view markup)
    {
        constexpr std::size_t longest = 1000;
        (void)takeWord(markup, " \t\r\n>");
        return "<div" + std::string(markup.empty() || markup.size() > longest ? ">" : markup);
    }

    void addCell(const HtmlTag& tag, std::string html)
    {
        const auto span = [&](std::string_view key) {
            return static_cast<std::size_t>(std::clamp(leadingNumber(tag[key], 1), 1.0, 1.0 * longestSpan));
        };
        rows = std::max<std::size_t>(rows, 1);
        while (column_ < columns() && takenUntil_[column_] >= rows)
            ++column_;
        const double asked = leadingNumber(tag["width"], 0) / (tag["width"].ends_with('%') ? 100 : width_);
        const HtmlCell& entry = cells.emplace_back(HtmlCell{std::move(html), backgroundOf(tag).value_or(rowFill_),
                                                            tag.name == "th", std::clamp(asked, 0.0, 1.0), rows - 1,
                                                            column_, span("rowspan"), span("colspan")});
        column_ += entry.columns;
        takenUntil_.resize(std::max(columns(), column_));
        std::fill_n(&takenUntil_[entry.column], entry.columns, entry.row + entry.rows);
    }

    double width_;
    std::string_view tableMarkup_;
    std::string_view rowMarkup_;
    Color rowFill_;
    bool inCell_ = false;
    std::size_t column_ = 0;
    std::vector<std::size_t> takenUntil_; ///< For each column, the first row that no cell reaches down to.
};

/// The places between tracks of these sizes, once they are scaled to lie from `start` to `end`.
std::vector<double> dividersOf(const std::vector<double>& sizes, double start, double end)
{
    std::vector<double> dividers{0};
    std::partial_sum(sizes.begin(), sizes.end(), std::back_inserter(dividers));
    const double total = std::max(dividers.back(), 1e-9);
    for (double& divider : dividers)
        divider = roundToDecimals(std::lerp(start, end, divider / total), 2);
    return dividers;
}

/// Columns that ask for no width share what is left, by the width of their text.
std::vector<double> columnShares(const TableGrid& grid, std::span<const Label> labels, const Style& style)
{
    const double margin = std::max(style.fontSize, 1.0); // So that an empty column has a share too.
    std::vector<double> asked(grid.columns());
    std::vector<double> shares(grid.columns(), margin);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (const HtmlCell& entry = grid.cells[i]; entry.columns == 1) {
            asked[entry.column] = std::max(asked[entry.column], entry.widthAsked);
            shares[entry.column] = std::max(shares[entry.column], likelyWidth(labels[i], style) + margin);
        }
    }
    double total = 0;
    for (std::size_t i = 0; i < shares.size(); ++i)
        total += asked[i] > 0 ? 0 : shares[i];
    const double left = std::max(1 - std::reduce(asked.begin(), asked.end()), 0.1);
    for (std::size_t i = 0; i < shares.size(); ++i)
        shares[i] = asked[i] > 0 ? asked[i] : left * shares[i] / total;
    return shares;
}

Style styleOfHtmlCells(const Cell& cell, const HtmlTag& table)
{
    Style style;
    readTextStyle(cell.style, style);
    // The outer cells' borders lie on the shape's own outline, and must not change its colour.
    const Color outline = cell.style.color("strokeColor", black);
    style.stroke = leadingNumber(table["border"], 0) == 0 ? Color{}
                   : outline.visible()                    ? outline
                                                          : Color::rgb(0x808080);
    style.width = 1;
    style.padding = std::clamp(leadingNumber(table["cellpadding"], 1), 0.0, 100.0);
    style.verticalAlign = VerticalAlign::Middle;
    style.textBackground = {};
    style.wrap = cell.style.text("whiteSpace") == "wrap";
    return style;
}

Label labelOfHtmlCell(const HtmlCell& entry, const Style& style, const CellStyle& keys, Notes& notes)
{
    const HtmlSetting setting{
        .direction = keys.text("textDirection"), .newlinesBreak = keys.flag("nl2Br", true), .wraps = style.wrap};
    Label label;
    for (auto& [text, format] : readHtml(entry.html, style, setting, notes).runs) {
        if (format.highlight == entry.fill) // The cell's box has it.
            format.highlight = {};
        label.append(text, format);
    }
    return label;
}

/// A label's table, with the place of each line between its cells.
struct PlacedGrid {
    PlacedGrid(const Cell& cell, const Rect& box, Context& context)
        : grid(trimmed(cell.value()), std::max(box.width(), 1.0)), usual(styleOfHtmlCells(cell, grid.table))
    {
        const double rowMargin = 2 * usual.padding + 1;
        std::vector<double> heights(grid.rows, usual.fontSize * usual.lineSpacing + rowMargin);
        for (const HtmlCell& entry : grid.cells) {
            labels.push_back(labelOfHtmlCell(entry, usual, cell.style, context.notes));
            if (QString::fromStdString(labels.back().text()).trimmed().isEmpty())
                labels.back() = {};
            const double text = likelyHeight(labels.back(), usual);
            heights[entry.row] = std::max(heights[entry.row], text / static_cast<double>(entry.rows) + rowMargin);
        }
        // Rows that the shape has no room for are cut off, as in draw.io. Their heights are only estimates.
        const double needed = box.top + std::reduce(heights.begin(), heights.end());
        const bool nearlyFits = needed <= box.bottom + box.height() / 4;
        const double bottom = !nearlyFits                      ? needed
                              : grid.table["height"] == "100%" ? box.bottom
                                                               : std::min(box.bottom, needed);
        xs = dividersOf(columnShares(grid, labels, usual), box.left, box.right);
        ys = dividersOf(heights, box.top, bottom);
    }

    [[nodiscard]] Style styleOf(const HtmlCell& entry) const
    {
        Style style = usual;
        style.fill = entry.fill;
        style.align = entry.heading ? Align::Center : usual.align;
        return style;
    }

    TableGrid grid;
    Style usual;
    std::vector<Label> labels; ///< For each of the grid's cells.
    std::vector<double> xs;
    std::vector<double> ys;
};

} // namespace

bool isHtmlTable(const Cell& cell)
{
    const CellStyle& style = cell.style;
    const std::string_view html = trimmed(cell.value());
    const bool spans = style.text("overflow") == "fill" || style.text("overflow") == "width";
    const bool filledIn = cell.wrapper && cell.wrapper->attribute("placeholders") == "1";
    return spans && style.flag("html") && !style.flag("noLabel") && style.number("rotation") == 0 && !filledIn &&
           html.ends_with("</table>") && html.find("<table") == html.rfind("<table") &&
           html.find("<table") < html.find("<td") && html.find("<td") != std::string_view::npos;
}

std::optional<Element> readHtmlAsTable(const Cell& cell, const Rect& box, Context& context)
{
    if (cell.style.has("shape") || cell.style.flag("image") || !cell.style.flag("horizontal", true))
        return std::nullopt;
    const PlacedGrid placed(cell, box, context);
    const auto& [grid, usual, labels, xs, ys] = placed;
    if (grid.columns() == 0 || grid.columns() > limits::tableColumns || grid.columns() * grid.rows > limits::parts ||
        ys.back() > box.bottom + 1)
        return std::nullopt;
    SeenTable seen{box, styleOfTable(cell.style, box, 0, styleOfCell(cell.style).fill)};
    seen.style.stroke = seen.style.stroke.visible() ? seen.style.stroke : usual.stroke;
    seen.style.padding = std::max(usual.padding, 1.5);
    for (std::size_t column = 0; column < grid.columns(); ++column)
        seen.widths.push_back(xs[column + 1] - xs[column]);
    for (std::size_t row = 0; row < grid.rows; ++row)
        seen.rows.push_back({.height = ys[row + 1] - ys[row]});
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const HtmlCell& entry = grid.cells[i];
        std::vector<SeenCell>& cells = seen.rows[entry.row].cells;
        cells.resize(std::max(cells.size(), entry.column + 1));
        cells[entry.column] = {labels[i], placed.styleOf(entry), entry.rows, entry.columns};
        if (entry.row + 1 == grid.rows && ys.back() < box.bottom - usual.fontSize) // This row gets the spare room.
            cells[entry.column].style->verticalAlign = VerticalAlign::Top;
    }
    const auto& top = seen.rows.front().cells;
    const bool hasTitle = top.size() == 1 && top.front().columnSpan == grid.columns() && top.front().rowSpan == 1;
    return tableOrEntityLike(std::move(seen), hasTitle);
}

std::vector<Element> readHtmlTable(const Cell& cell, const Rect& box, Context& context)
{
    const PlacedGrid placed(cell, box, context);
    const auto& [grid, usual, labels, xs, ys] = placed;
    std::vector<Element> boxes;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const HtmlCell& entry = grid.cells[i];
        Style style = placed.styleOf(entry);
        Rect place{xs[entry.column], ys[entry.row], xs[entry.column + entry.columns],
                   ys[std::min(entry.row + entry.rows, grid.rows)]};
        if (place.top >= box.bottom)
            continue;
        if (place.bottom > box.bottom + 1) {
            place.bottom = box.bottom;
            style.verticalAlign = VerticalAlign::Top;
            style.clipText = true;
        }
        boxes.push_back({{}, Shared(ShapeBody{.frame = Frame::of(place)}), style});
        boxes.back().setLabel(labels[i]);
    }
    return boxes;
}

} // namespace nearside::drawio
