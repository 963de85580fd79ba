#include "core/formats/drawio/html_grid_layout.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"
#include "core/text/text_estimate.h"

#include <QString>

#include <numeric>

namespace nearside::drawio {
namespace {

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

Label labelOfHtmlCell(const HtmlCell& entry, const Style& style, const CellStyle& keys, Context& context)
{
    const HtmlSetting setting{.direction = keys.text("textDirection"),
                              .newlinesBreak = keys.flag("nl2Br", true),
                              .wraps = style.wrap,
                              .math = context.math};
    Label label;
    for (auto& [text, format] : readHtml(entry.html, style, setting, context.notes).runs) {
        if (format.highlight == entry.fill) // The cell's box has it.
            format.highlight = {};
        label.append(text, format);
    }
    return label;
}

} // namespace

PlacedGrid::PlacedGrid(const Cell& cell, const Rect& box, Context& context)
    : grid(trimmed(cell.value()), std::max(box.width(), 1.0)), usual(styleOfHtmlCells(cell, grid.table))
{
    const double rowMargin = 2 * usual.padding + 1;
    std::vector<double> heights(grid.rows, usual.fontSize * usual.lineSpacing + rowMargin);
    for (const HtmlCell& entry : grid.cells) {
        labels.push_back(labelOfHtmlCell(entry, usual, cell.style, context));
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

Style PlacedGrid::styleOf(const HtmlCell& entry) const
{
    Style style = usual;
    style.fill = entry.fill;
    style.align = entry.heading ? Align::Center : usual.align;
    return style;
}

} // namespace nearside::drawio
