#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Rows of cells with a tab, a comma or a semicolon between them, as spreadsheets copy and save them.
namespace nearside {

using TextRow = std::vector<std::string>;

/// Spreadsheets quote a cell that they copy only if it holds a line break, a tab or perhaps a quote. Any other quotes
/// round it are then its own.
enum class Quoting : std::uint8_t { AsSaved, AsCopied };

/// Reads one row after another. A quote that does not close at the end of its cell is taken as it stands.
class DelimitedReader {
public:
    DelimitedReader(std::string_view text, char separator, Quoting quoting)
        : rest_(text), separator_(separator), quoting_(quoting)
    {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    /// Its cells have no spaces round them, and "\n" for each line break. An empty line is one empty cell.
    /// Empty cells past `mostCells` are dropped, and it stops at the first other one, which it keeps.
    [[nodiscard]] TextRow nextRow(std::size_t mostCells);

private:
    [[nodiscard]] std::string nextCell();

    std::string_view rest_;
    char separator_;
    Quoting quoting_;
};

/// As a spreadsheet would copy them.
[[nodiscard]] std::string tabSeparated(const std::vector<TextRow>& rows);

} // namespace nearside
