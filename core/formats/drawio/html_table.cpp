#include "core/formats/drawio/html_table.h"

#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_grid_layout.h"
#include "core/formats/drawio/table_reader.h"

namespace nearside::drawio {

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
