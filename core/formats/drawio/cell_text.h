#pragma once

#include "core/document/label.h"
#include "core/formats/drawio/cells.h"
#include "core/formats/drawio/wrapping.h"

namespace nearside::drawio {

/// What reading any cell may need of its file and its page.
struct Context {
    Unpacker& unpacker;
    Notes& notes;
    std::string pageName;
    std::size_t pageNumber = 1;
    std::size_t pageCount = 1;
};

/// True if the label is HTML with a horizontal rule.
[[nodiscard]] bool hasRules(const Cell& cell);

/// The cell's label with its placeholders filled in, formatted against `style`. `divided` is for a class box.
[[nodiscard]] Label labelOf(const Cell& cell, const Style& style, Context& context, bool divided = false);

} // namespace nearside::drawio
