#pragma once

#include "core/tex/font.h"
#include "core/tex/manner.h"

namespace nearside::tex {

/// A part of a formula, laid out. It grows to hold what is put in it.
struct Box : Setting {
    double italicCorrection = 0;    ///< The part of its width that a subscript may go under.
    bool isCharacter = false;       ///< Its scripts do not follow its height, so that those of neighbours line up.
    std::optional<double> accentAt; ///< If not in the middle.

    /// With its left end at `x`, and its baseline `rise` above this one's.
    Box& put(const Box& part, double x = 0, double rise = 0);
    Box& append(const Box& part, double rise = 0) { return put(part, width, rise); }
    /// In the middle of `room`.
    Box& putCentred(const Box& part, double room, double rise) { return put(part, (room - part.width) / 2, rise); }
    /// Paints without changing the width, the height or the depth. `place` is from the glyph's ems.
    void paint(const Glyph& glyph, const Transform& place, const Manner& manner);
    void putRule(const Rect& rule, const Manner& manner);

    /// A copy that is moved up or down until its middle is on the axis, where a fraction's bar lies.
    [[nodiscard]] Box onAxis(const Manner& manner) const;
};

} // namespace nearside::tex
