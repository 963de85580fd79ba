#include "core/tex/layout.h"
#include "core/tex/stretching.h"

namespace nearside::tex {

Box boxOf(const Fraction& fraction, const Manner& outer)
{
    const Manner manner = fraction.level ? outer.at(*fraction.level) : outer;
    const Measures& own = manner.measures();
    const Box above = boxOf(fraction.numerator, manner.ofNumerator());
    const Box below = boxOf(fraction.denominator, manner.ofNumerator().covered());
    const bool display = manner.isDisplay();
    double up = display ? own.numeratorInDisplay : own.numerator;
    double down = display ? own.denominatorInDisplay : own.denominator;
    const double width = std::max(above.width, below.width);
    Box stack;
    if (fraction.isBinomial) {
        up = display ? up : own.numeratorWithoutBar;
        const double gap = (up - above.depth) - (below.height - down);
        const double lacking = std::max((display ? 7 : 3) * own.rule - gap, 0.0);
        up += lacking / 2;
        down += lacking / 2;
    } else {
        const double clearance = (display ? 3.5 : 1.5) * own.rule; // From the middle of the bar.
        up = std::max(up, own.axis() + clearance + above.depth);
        down = std::max(down, below.height + clearance - own.axis());
        stack.putRule({0, -own.axis() - own.rule / 2, width, -own.axis() + own.rule / 2}, manner);
    }
    stack.putCentred(above, width, up).putCentred(below, width, -down);
    const double bracketHeight = (display ? 2.39 : 1.01) * manner.scale();
    const auto side = [&](char32_t bracket) {
        return delimiterBoxOf(fraction.isBinomial ? bracket : 0, bracketHeight, manner);
    };
    return Box().append(side('(')).append(stack).append(side(')'));
}

Box boxOf(const Root& root, const Manner& manner)
{
    const Measures& own = manner.measures();
    const Box radicand = boxOf(root.radicand, manner.covered());
    const double leastGap = own.rule + (manner.isDisplay() ? own.xHeight() : own.rule) / 4;
    const double wanted = radicand.height + radicand.depth + leastGap + own.rule;
    const double signHeight = steppedHeight(wanted, manner);
    const double top = radicand.height + leastGap + (signHeight - wanted) / 2 + own.rule;
    const Box sign = stretched(U'√', Axis::Upright, signHeight, manner);
    Box box;
    const double margin = 0.6 * (own.quad - own.scale); // A script's signs are cut wider.
    box.put(sign, margin, top - sign.height).append(radicand);
    box.putRule({margin + sign.width, -top, box.width, -top + own.rule}, manner);
    box.height = top + own.rule;
    if (root.index.empty())
        return box;

    const Box index = boxOf(root.index, manner.at(Level::ScriptScript));
    Box indexed;
    indexed.put(index, 5 * own.mu(), 0.6 * (box.height - box.depth));
    return indexed.put(box, index.width - 5 * own.mu());
}

} // namespace nearside::tex
