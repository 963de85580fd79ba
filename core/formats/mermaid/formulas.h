#pragma once

#include "core/formats/foreign/formula_shelf.h"
#include "core/formats/mermaid/labels.h"

// Between `$$…$$` in Mermaid, which KaTeX sets, and the source of a formula.
namespace nearside::mermaid {

/// With each formula on the shelf, and its ticket in its place.
[[nodiscard]] std::string withFormulasShelved(std::string_view text, Markup markup, FormulaShelf& shelf);

/// With its dollar signs, and as safe as `writeLabel` makes a text. It looks as it does in `mode`, though Mermaid sets
/// every formula as a display.
[[nodiscard]] std::string writeFormula(std::string_view source, tex::Mode mode, Markup markup,
                                       std::string_view reserved);

} // namespace nearside::mermaid
