#pragma once

#include "core/text/set_formula.h"

// A run of a label that is a formula, as its line takes it.
namespace nearside {

/// In units.
struct FormulaRoom {
    double width = 0;
    double above = 0; ///< What it adds to a line of text in its size, which is nothing for most.
    double below = 0;

    void makeAsTallAs(const FormulaRoom& other)
    {
        above = std::max(above, other.above);
        below = std::max(below, other.below);
    }
};

/// `box` is round a formula of that size, from the left end of its baseline.
[[nodiscard]] FormulaRoom roomFor(const Rect& box, double fontSize);

[[nodiscard]] inline tex::Mode modeOfFormulasIn(const Label& label)
{
    return label.isFormula() ? tex::Mode::Display : tex::Mode::InText;
}

/// One with a mistake is its marked source, with the cause beneath. In font sizes, and with its ink in or near its box.
[[nodiscard]] tex::Setting settingOf(std::string_view source, tex::Mode mode, const tex::MeasureWords& measure);

[[nodiscard]] SetFormula setFormula(const TextRun& run, const Style& style, tex::Mode mode);

/// The words as plain text of size 1.
[[nodiscard]] TextRun runOf(const tex::Words& words);

} // namespace nearside
