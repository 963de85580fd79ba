#include "core/tex/box.h"

namespace nearside::tex {

Box& Box::put(const Box& part, double x, double rise)
{
    const Vector shift{x, -rise};
    for (const Mark& mark : part.marks)
        marks.emplace_back(mark).place.offset = mark.place.offset + shift;
    for (const Words& some : part.words)
        words.emplace_back(some).origin = some.origin + shift;
    ink = ink.united(part.ink.moved(shift));
    width = std::max(width, x + part.width);
    height = std::max(height, part.height + rise);
    depth = std::max(depth, part.depth - rise);
    return *this;
}

void Box::paint(const Glyph& glyph, const Transform& place, const Manner& manner)
{
    if (glyph.outline.empty())
        return;
    const Transform fromOutline = Transform::scaling(1 / unitsPerEm, 1 / unitsPerEm).then(place);
    marks.push_back({&glyph.outline, fromOutline, manner.color});
    ink = ink.united(place(glyph.ink));
}

void Box::putRule(const Rect& rule, const Manner& manner)
{
    static const Path& square = *new Path(Path::rectangle({0, 0, 1, 1}));
    if (rule.width() > 0 && rule.height() > 0) {
        marks.push_back({&square, {{rule.width(), 0}, {0, rule.height()}, rule.topLeft() - Point{}}, manner.color});
        ink = ink.united(rule);
    }
    width = std::max(width, rule.right);
    height = std::max(height, -rule.top);
    depth = std::max(depth, rule.bottom);
}

Box Box::onAxis(const Manner& manner) const
{
    Box moved{.italicCorrection = italicCorrection};
    moved.put(*this, 0, manner.measures().axis() - (height - depth) / 2);
    return moved;
}

} // namespace nearside::tex
