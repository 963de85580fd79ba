#pragma once

#include "core/document/element.h"
#include "core/formats/dot/context.h"

#include <map>

// Records and HTML tables nest, and our tables don't.
namespace nearside::dot {

struct Grid;

/// A record's field, or a cell. It holds either text or more boxes.
struct Box {
    CellRange range; ///< In its grid.
    TableCell cell;
    std::unique_ptr<Grid> inner;
    std::string port;
    bool ruled = false; ///< A line is drawn above it.
};

struct Grid {
    std::vector<Box> boxes; ///< Row by row.
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::string port;

    /// Throws `Error` if it gets larger than a table may be.
    void add(Box box);
};

/// The cells that each port names. Its name is in lower case.
using Ports = std::map<std::string, CellRange, std::less<>>;

struct FlatTable {
    TableBody body;
    Ports ports;
};

/// One table with as few rows and columns as can show every box. A row's id is the name of its first port.
[[nodiscard]] FlatTable flattened(const Grid& grid, Context& context);

/// Fixes the width of each column that our tables would otherwise make too wide, or so narrow that its text wraps.
void fitColumnsToText(TableBody& table, const Shared<Style>& style);

} // namespace nearside::dot
