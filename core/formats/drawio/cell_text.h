#pragma once

#include "core/document/label.h"
#include "core/formats/drawio/cells.h"
#include "core/formats/drawio/wrapping.h"

#include <map>

namespace nearside::drawio {

/// What reading any cell may need of its file and its page.
struct Context {
    Unpacker& unpacker;
    Notes& notes;
    std::map<std::string, std::string, std::less<>> variables; ///< The file's own values for placeholders.
    std::string pageName;
    std::size_t pageNumber = 1;
    std::size_t pageCount = 1;
    bool math = false;      ///< The page has MathJax.
    std::string firstFault; ///< Why the first cell or page was left out, if any was.

    /// Notes that a cell or a page is left out. `kind` is for `Notes::add`, and `fault` has the place and the cause.
    void leaveOut(std::string_view kind, std::string_view name, std::string_view fault);
};

/// True if the label is HTML with a horizontal rule.
[[nodiscard]] bool hasRules(const Cell& cell);

/// The cell's label with its placeholders filled in, formatted against `style`. `divided` is for a class box.
[[nodiscard]] Label labelOf(const Cell& cell, const Style& style, Context& context, bool divided = false);
/// The same for a label on an edge of that length.
[[nodiscard]] Label labelOnEdge(const Cell& cell, const Style& style, Context& context, double length);

} // namespace nearside::drawio
