#include "core/tex/layout.h"
#include "core/tex/stretching.h"

namespace nearside::tex {
namespace {

/// How high an arrow's box is, in ems.
constexpr double arrowHeight = 0.367;

/// How high an accent reaches in TeX when it is on a small letter, in ems.
double topOfAccent(char32_t code)
{
    constexpr auto tops = std::to_array<std::pair<char32_t, double>>({{U'\u0303', 0.668},
                                                                      {U'\u0304', 0.568},
                                                                      {U'\u0307', 0.668},
                                                                      {U'\u0308', 0.668},
                                                                      {U'\u030c', 0.628},
                                                                      {U'\u20d7', 0.714}});
    for (const auto& [accent, top] : tops)
        if (accent == code)
            return top;
    return 0.694;
}

/// The scripts of an accented character stand where they would without the accent, so the box stays a character.
Box withAccent(Box box, const Decorated& decorated, const Manner& manner)
{
    const bool wide = decorated.decoration == Decoration::WideAccent;
    const Glyph& accent =
        wide ? wideAccentOf(decorated.code, box.width, manner) : *Font::mathematics().glyphOf(decorated.code);
    const double scale = manner.scale();
    const double lift = std::max(box.height - manner.measures().xHeight(), 0.0);
    const double wideTop = accent.ink.width() < 0.9 ? 0.722 : 0.75;
    box.height = lift + (wide ? wideTop : topOfAccent(decorated.code)) * scale;
    const double middle = box.accentAt.value_or(box.width / 2);
    box.paint(accent,
              {{scale, 0}, {0, scale}, {middle - accent.ink.centre().x * scale, -box.height - accent.ink.top * scale}},
              manner);
    return box;
}

Box withLine(const Box& body, bool over, const Manner& manner)
{
    const double rule = manner.measures().rule;
    const double top = over ? -body.height - 4 * rule : body.depth + 3 * rule;
    Box box;
    box.put(body).putRule({0, top, body.width, top + rule}, manner);
    (over ? box.height : box.depth) += rule;
    return box;
}

/// At least an em long, with the margins that the plain arrow has.
Box arrowOf(char32_t code, double length, const Manner& manner)
{
    const double margin = 0.057 * manner.scale();
    length = std::max(length, manner.scale());
    Box box;
    box.put(stretched(code, Axis::Across, length - 2 * margin, manner), margin);
    box.width = length;
    box.height = arrowHeight * manner.scale();
    box.depth = 0;
    return box;
}

Box withArrow(const Box& body, char32_t code, const Manner& manner)
{
    const Box arrow = arrowOf(code, body.width, manner);
    return Box().putCentred(body, arrow.width, 0).put(arrow, 0, body.height);
}

Box withBrace(const Box& body, char32_t code, bool over, const Manner& manner)
{
    constexpr double shortest = 1.8;
    constexpr double room = 0.72;
    const Box brace = stretched(code, Axis::Across, std::max(body.width, shortest), manner.at(Level::Text));
    const double middle = over ? body.height + room / 2 : -body.depth - room / 2;
    Box box;
    box.putCentred(body, brace.width, 0).put(brace, 0, middle + brace.ink.centre().y);
    box.height = body.height + (over ? room : 0);
    box.depth = body.depth + (over ? 0 : room);
    return box;
}

Box framed(const Box& body, const Manner& manner)
{
    constexpr double rule = 0.04;
    constexpr double margin = 0.3 + rule;
    const Rect outer{0, -body.height - margin, body.width + 2 * margin, body.depth + margin};
    const Rect inner = outer.grown(-rule);
    Box box;
    box.put(body, margin);
    box.putRule({outer.left, outer.top, outer.right, inner.top}, manner);
    box.putRule({outer.left, inner.bottom, outer.right, outer.bottom}, manner);
    box.putRule({outer.left, outer.top, inner.left, outer.bottom}, manner);
    box.putRule({inner.right, outer.top, outer.right, outer.bottom}, manner);
    return box;
}

Box slashed(Box box, char32_t code, const Manner& manner)
{
    const Glyph& slash = *Font::mathematics().glyphOf(code);
    const double scale = manner.scale();
    box.paint(slash, {{scale, 0}, {0, scale}, {box.width / 2 - slash.ink.centre().x * scale, 0}}, manner);
    box.height = std::max(box.height, 0.694 * scale);
    box.depth = std::max(box.depth, 0.194 * scale);
    return box;
}

Box roomOf(const Box& body, Decoration phantom)
{
    Box box;
    if (phantom != Decoration::PhantomHeight)
        box.width = body.width;
    if (phantom != Decoration::PhantomWidth) {
        box.height = body.height;
        box.depth = body.depth;
    }
    return box;
}

} // namespace

Box boxOf(const Decorated& decorated, const Manner& manner)
{
    const auto& [decoration, code, body] = decorated;
    switch (decoration) {
    case Decoration::Accent:
    case Decoration::WideAccent: return withAccent(boxOf(body, manner.covered()), decorated, manner);
    case Decoration::LineOver: return withLine(boxOf(body, manner.covered()), true, manner);
    case Decoration::LineUnder: return withLine(boxOf(body, manner), false, manner);
    case Decoration::ArrowOver: return withArrow(boxOf(body, manner), code, manner);
    case Decoration::BraceOver:
    case Decoration::BraceUnder:
        return withBrace(boxOf(body, manner.at(Level::Display)), code, decoration == Decoration::BraceOver, manner);
    case Decoration::Frame: return framed(boxOf(body, manner.at(Level::Display)), manner);
    case Decoration::Slash: return slashed(boxOf(body, manner), code, manner);
    case Decoration::Phantom:
    case Decoration::PhantomWidth:
    case Decoration::PhantomHeight: break;
    }
    return roomOf(boxOf(body, manner), decoration);
}

Box boxOf(const LabelledArrow& arrow, const Manner& manner)
{
    const Box above = boxOf(arrow.above, manner.ofSuperscript());
    const Box below = boxOf(arrow.below, manner.ofSubscript());
    const double length = std::max(above.width, below.width) + 14 * manner.ofSuperscript().measures().mu();
    return withLimits(arrowOf(arrow.code, length, manner), arrow.above.empty() ? nullptr : &above,
                      arrow.below.empty() ? nullptr : &below, manner);
}

} // namespace nearside::tex
