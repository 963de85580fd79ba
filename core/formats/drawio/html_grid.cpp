#include "core/formats/drawio/html_grid.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/drawio/html_format.h"

namespace nearside::drawio {
namespace {

constexpr std::size_t longestSpan = 50;

/// The same attributes on a `div`. Every cell repeats them, so a tag of absurd length is passed over.
std::string asBlock(std::string_view markup)
{
    constexpr std::size_t longest = 1000;
    (void)takeWord(markup, " \t\r\n>");
    return "<div" + std::string(markup.empty() || markup.size() > longest ? ">" : markup);
}

} // namespace

TableGrid::TableGrid(std::string_view html, double width) : width_(width)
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

void TableGrid::takeTagAndText(std::string_view& html)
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

void TableGrid::addCell(const HtmlTag& tag, std::string html)
{
    const auto span = [&](std::string_view key) {
        return static_cast<std::size_t>(std::clamp(leadingNumber(tag[key], 1), 1.0, 1.0 * longestSpan));
    };
    rows = std::max<std::size_t>(rows, 1);
    while (column_ < columns() && takenUntil_[column_] >= rows)
        ++column_;
    const double asked = leadingNumber(tag["width"], 0) / (tag["width"].ends_with('%') ? 100 : width_);
    const HtmlCell& entry =
        cells.emplace_back(HtmlCell{std::move(html), backgroundOf(tag).value_or(rowFill_), tag.name == "th",
                                    std::clamp(asked, 0.0, 1.0), rows - 1, column_, span("rowspan"), span("colspan")});
    column_ += entry.columns;
    takenUntil_.resize(std::max(columns(), column_));
    std::fill_n(&takenUntil_[entry.column], entry.columns, entry.row + entry.rows);
}

} // namespace nearside::drawio
