#pragma once

#include "core/base/color.h"
#include "core/geometry/path.h"
#include "core/tex/source.h"

#include <functional>

// A formula laid out. Lengths are in font sizes, from the left end of its baseline, with y down.
namespace nearside::tex {

/// A glyph, or a rule such as a fraction's bar.
struct Mark {
    const Path* outline = nullptr; ///< To be filled. All marks of one shape share it, and it is never freed.
    Transform place;               ///< From the outline's coordinates.
    std::optional<Color> color;    ///< With none, it has the formula's.
};

/// Text that is left to the label's own fonts: letters that Latin Modern lacks, or the source of a mistake.
struct Words {
    std::string text;
    bool bold = false;
    bool italic = false;
    bool monospace = false;
    double size = 1;
    Point origin;
    std::optional<Color> color;
    bool marked = false; ///< They are the place of a mistake.
};

/// How wide the words are at size 1.
using MeasureWords = std::function<double(const Words&)>;

struct Setting {
    double width = 0;
    double height = 0; ///< Above the baseline.
    double depth = 0;
    Rect ink; ///< It may leave that box, as it does in TeX.
    std::vector<Mark> marks;
    std::vector<Words> words;
    std::optional<Mistake> mistake; ///< With one, it is empty.
};

/// A formula on its own has larger fractions and operators than one within a line of text.
enum class Mode : std::uint8_t { InText, Display };

/// Safe to call from several threads. The font is loaded by the first call.
[[nodiscard]] Setting set(std::string_view source, Mode mode, const MeasureWords& measure);

} // namespace nearside::tex
