#pragma once

#include "core/base/notes.h"
#include "core/formats/foreign/formula_shelf.h"

// On a page with `math="1"`, draw.io lets MathJax set the formulas in each label.
namespace nearside::drawio {

/// MathJax leaves the text in a tag of this class alone.
inline constexpr std::string_view noMathClass = "geDisableMathJax";
/// The text in a tag of this class is the source of a formula that MathJax must not run.
inline constexpr std::string_view ourFormulaClass = "nearsideFormula";

/// Marks the text so that `withMathJaxFormulas` takes it literally.
[[nodiscard]] std::string hiddenFromMathJax(std::string_view text);

/// With the formulas that MathJax would find in its text, and those whose tickets it holds already.
[[nodiscard]] Label withMathJaxFormulas(const Label& label, FormulaShelf shelf, Notes& notes);

} // namespace nearside::drawio
