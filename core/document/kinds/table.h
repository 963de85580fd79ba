#pragma once

#include "core/base/shared.h"
#include "core/document/glue.h"
#include "core/document/label.h"
#include "core/geometry/frame.h"

#include <functional>

namespace nearside {

/// Decides how a table is ruled, and what becomes of a row that is typed. The first row of a class or an entity is its
/// title.
enum class TablePreset : std::uint8_t { Plain, Class, Entity };
constexpr auto namesOf(TablePreset /*tag*/)
{
    return std::to_array<std::string_view>({"plain", "class", "entity"});
}

/// The columns of an entity.
enum EntityColumn : std::uint8_t { nameColumn, typeColumn, keysColumn };

/// How a cell differs from its table's style.
struct CellStyle {
    std::optional<Color> fill;
    std::optional<Color> textColor;
    std::optional<std::string> font;
    std::optional<double> fontSize;
    std::optional<bool> bold;
    std::optional<bool> italic;
    std::optional<Align> align;
    std::optional<VerticalAlign> verticalAlign;
    std::string unknown;

    void applyTo(Style& style) const;

    bool operator==(const CellStyle&) const = default;
};

/// Calls `visit(name, &CellStyle::field, &Style::field)` for each property that a cell can have for itself.
constexpr void forEachCellProperty(const auto& visit)
{
    visit("fill", &CellStyle::fill, &Style::fill);
    visit("textColor", &CellStyle::textColor, &Style::textColor);
    visit("font", &CellStyle::font, &Style::font);
    visit("fontSize", &CellStyle::fontSize, &Style::fontSize);
    visit("bold", &CellStyle::bold, &Style::bold);
    visit("italic", &CellStyle::italic, &Style::italic);
    visit("align", &CellStyle::align, &Style::align);
    visit("verticalAlign", &CellStyle::verticalAlign, &Style::verticalAlign);
}

struct TableCell {
    Label label;
    Shared<CellStyle> style;
    std::size_t rowSpan = 1; ///< A merged cell covers others below it and to its right, and they are blank.
    std::size_t columnSpan = 1;
    std::string unknown;

    bool operator==(const TableCell&) const = default;
};

struct TableRow {
    Id id;                        ///< Unique in its table.
    std::vector<TableCell> cells; ///< Without the blank ones at its end.
    double leastHeight = 0;
    bool ruled = false; ///< In a class, a compartment starts here.
    std::string unknown;

    bool operator==(const TableRow&) const = default;
};

struct TableColumn {
    Id id;            ///< Unique in its table.
    double width = 0; ///< With none, it is as wide as its text.
    std::string unknown;

    bool operator==(const TableColumn&) const = default;
};

struct CellIndex {
    std::size_t row = 0;
    std::size_t column = 0;

    auto operator<=>(const CellIndex&) const = default;
};

/// A block of cells, with both its corners.
struct CellRange {
    CellIndex first;
    CellIndex last;

    [[nodiscard]] static CellRange between(CellIndex a, CellIndex b);
    [[nodiscard]] CellRange united(const CellRange& other) const;
    [[nodiscard]] bool intersects(const CellRange& other) const;
    [[nodiscard]] std::size_t rowCount() const { return last.row - first.row + 1; }
    [[nodiscard]] std::size_t columnCount() const { return last.column - first.column + 1; }

    bool operator==(const CellRange&) const = default;
};

/// A table, a class or an entity. It has at least one row and one column.
struct TableBody {
    Frame frame;       ///< Its size follows from the rest: see `fitToParts`.
    Vector chosenSize; ///< What it was resized to. Zero where the text decides.
    TablePreset preset = TablePreset::Plain;
    bool header = false; ///< The first row of a plain table is set off.
    std::vector<TableColumn> columns;
    std::vector<Shared<TableRow>> rows;

    [[nodiscard]] bool hasHeader() const { return header || preset != TablePreset::Plain; }
    [[nodiscard]] const TableCell& cell(CellIndex at) const;
    /// Lets `edit` change one cell.
    void editCell(CellIndex at, const std::function<void(TableCell&)>& edit);
    /// The cells that the one at `corner` covers, itself among them.
    [[nodiscard]] CellRange spanOf(CellIndex corner) const;
    /// The least block that holds `range` and cuts no merged cell.
    [[nodiscard]] CellRange withMergedCells(CellRange range) const;
    [[nodiscard]] std::vector<CellRange> mergedCells() const;

    static constexpr bool refers = false;
    /// It takes any row to be there. `canGlue` looks it up.
    [[nodiscard]] static bool has(const Glue& glue)
    {
        return glue.floats() || glue.at<Glue::Port>() || glue.at<Glue::Row>();
    }
    [[nodiscard]] bool isWithinLimits() const;
    /// Gives ids where they are missing or repeated, and makes room for every cell. A merged cell stops short of the
    /// table's edge, of another merged cell, and of any cell that has text.
    void normalise();
    void transform(const Transform& by);
    void dropUnknownKeys();

    // Its parts are its cells, row by row. See all.h.
    [[nodiscard]] std::size_t partOf(CellIndex at) const { return at.row * columns.size() + at.column; }
    [[nodiscard]] CellIndex cellOf(std::size_t part) const { return {part / columns.size(), part % columns.size()}; }
    [[nodiscard]] std::size_t partCount() const { return rows.size() * columns.size(); }
    [[nodiscard]] const Label& labelOfPart(std::size_t part) const { return cell(cellOf(part)).label; }
    void setLabelOfPart(std::size_t part, Label label);
    void forEachPart(const auto& visit) const
    {
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (std::size_t column = 0; column < rows[row]->cells.size(); ++column)
                visit(rows[row]->cells[column].label, partOf({row, column}));
    }
    void setFrame(const Frame& to);

    bool operator==(const TableBody&) const = default;
};

} // namespace nearside
