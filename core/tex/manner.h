#pragma once

#include "core/tex/atom.h"
#include "core/tex/setting.h"

#include <array>

namespace nearside::tex {

/// The parameters of The TeXbook's Appendix G for one size of Computer Modern, in ems of the formula. Latin Modern Math
/// has one set for all sizes, which would put the parts of a script elsewhere than LaTeX does.
struct Measures {
    double scale;
    double quad;
    double rule;
    double numeratorInDisplay, numerator, numeratorWithoutBar;
    double denominatorInDisplay, denominator;
    double superscriptInDisplay, superscript, superscriptCramped;
    double subscript, subscriptWithSuperscript;
    double superscriptDrop, subscriptDrop;

    [[nodiscard]] constexpr double axis() const { return 0.25 * scale; }
    [[nodiscard]] constexpr double xHeight() const { return 0.431 * scale; }
    [[nodiscard]] constexpr double mu() const { return quad / 18; }
};

/// For text, a script, and a script's script.
inline constexpr auto measuresBySize = std::to_array<Measures>({
    {1.0, 1.000, 0.040, 0.677, 0.394, 0.444, 0.686, 0.345, 0.413, 0.363, 0.289, 0.150, 0.247, 0.386, 0.05},
    {0.7, 0.819, 0.034, 0.513, 0.269, 0.330, 0.527, 0.241, 0.352, 0.302, 0.200, 0.100, 0.200, 0.247, 0.05},
    {0.5, 0.736, 0.024, 0.463, 0.194, 0.252, 0.513, 0.266, 0.252, 0.202, 0.147, 0.100, 0.200, 0.247, 0.05},
});

/// How an atom is to be set, which follows from where it stands.
struct Manner {
    const MeasureWords* measureWords = nullptr;
    Level level = Level::Text;
    bool cramped = false; ///< Something lies above it, so its superscripts stay low.
    std::optional<Color> color;

    [[nodiscard]] const Measures& measures() const { return measuresBySize[sizeIndexOf(level)]; }
    [[nodiscard]] double scale() const { return measures().scale; }
    [[nodiscard]] bool isDisplay() const { return level == Level::Display; }

    [[nodiscard]] Manner at(Level other) const { return {measureWords, other, false, color}; }
    [[nodiscard]] Manner covered() const { return {measureWords, level, true, color}; }
    [[nodiscard]] Manner ofSuperscript() const
    {
        return {measureWords, level < Level::Script ? Level::Script : Level::ScriptScript, cramped, color};
    }
    [[nodiscard]] Manner ofSubscript() const { return ofSuperscript().covered(); }
    [[nodiscard]] Manner ofNumerator() const
    {
        return isDisplay() ? Manner{measureWords, Level::Text, cramped, color} : ofSuperscript();
    }
};

} // namespace nearside::tex
