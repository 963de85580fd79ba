#pragma once

#include "core/base/color.h"
#include "core/formats/drawio/html_tag.h"

#include <vector>

namespace nearside::drawio {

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

/// Reads an HTML table, and finds the row and the column of each cell. It views the text.
class TableGrid {
public:
    TableGrid(std::string_view html, double width);

    [[nodiscard]] std::size_t columns() const { return takenUntil_.size(); }

    HtmlTag table;
    std::vector<HtmlCell> cells;
    std::size_t rows = 0;

private:
    void takeTagAndText(std::string_view& html);
    void addCell(const HtmlTag& tag, std::string html);

    double width_;
    std::string_view tableMarkup_;
    std::string_view rowMarkup_;
    Color rowFill_;
    bool inCell_ = false;
    std::size_t column_ = 0;
    std::vector<std::size_t> takenUntil_; ///< For each column, the first row that no cell reaches down to.
};

} // namespace nearside::drawio
