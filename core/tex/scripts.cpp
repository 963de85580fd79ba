#include "core/tex/layout.h"

namespace nearside::tex {
namespace {

/// How far a superscript's baseline goes up, and a subscript's down.
struct Shifts {
    double up = 0;
    double down = 0;
};

Shifts shiftsFor(const Box& nucleus, const std::optional<Box>& above, const std::optional<Box>& below,
                 const Manner& manner)
{
    const Measures& own = manner.measures();
    const Measures& small = manner.ofSuperscript().measures();
    Shifts shifts;
    if (!nucleus.isCharacter)
        shifts = {nucleus.height - small.superscriptDrop, nucleus.depth + small.subscriptDrop};
    if (above) {
        const double usual = manner.isDisplay() ? own.superscriptInDisplay : own.superscript;
        shifts.up =
            std::max({shifts.up, manner.cramped ? own.superscriptCramped : usual, above->depth + own.xHeight() / 4});
    }
    if (below && !above)
        shifts.down = std::max({shifts.down, own.subscript, below->height - own.xHeight() * 0.8});
    if (below && above) {
        shifts.down = std::max(shifts.down, own.subscriptWithSuperscript);
        const double bottomOfAbove = shifts.up - above->depth;
        if (const double lacking = 4 * own.rule - (bottomOfAbove - (below->height - shifts.down)); lacking > 0) {
            const double lift = std::max(own.xHeight() * 0.8 - bottomOfAbove, 0.0);
            shifts = {shifts.up + lift, shifts.down + lacking - lift};
        }
    }
    return shifts;
}

} // namespace

Box withLimits(const Box& nucleus, const Box* above, const Box* below, const Manner& manner)
{
    const double width = std::max({nucleus.width, above ? above->width : 0, below ? below->width : 0});
    const double scale = manner.scale();
    const double slant = nucleus.italicCorrection;
    constexpr double padding = 0.1;
    Box box;
    box.putCentred(nucleus, width, 0);
    if (above) {
        box.putCentred(*above, width + slant, nucleus.height + std::max(0.111 * scale + above->depth, 0.2 * scale));
        box.height += padding;
    }
    if (below) {
        box.putCentred(*below, width - slant, -nucleus.depth - std::max(0.167 * scale + below->height, 0.6 * scale));
        box.depth += padding;
    }
    box.width = width;
    return box;
}

Box withScripts(Box nucleus, const Atom& atom, const Manner& manner)
{
    if (!atom.superscript && !atom.subscript)
        return nucleus;
    std::optional<Box> above;
    std::optional<Box> below;
    if (atom.superscript)
        above = boxOf(*atom.superscript, manner.ofSuperscript());
    if (atom.subscript)
        below = boxOf(*atom.subscript, manner.ofSubscript());
    if (atom.limits == Limits::Always || (atom.limits == Limits::InDisplay && manner.isDisplay()))
        return withLimits(nucleus, above ? &*above : nullptr, below ? &*below : nullptr, manner);

    const Shifts shifts = shiftsFor(nucleus, above, below, manner);
    Box box;
    box.put(nucleus).width = 0;
    if (above)
        box.put(*above, nucleus.width, shifts.up);
    if (below)
        box.put(*below, nucleus.width - nucleus.italicCorrection, -shifts.down);
    box.width += 0.05;
    return box;
}

} // namespace nearside::tex
