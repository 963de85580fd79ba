#include "core/constructing/workbench.h"

// As in a textbook: the figure is in black ink, and what is said about it is in one colour.
namespace nearside {
namespace {

Style styleForSort(plane::Sort sort)
{
    constexpr Color ink = Color::rgb(0x0f172a);
    constexpr Color accent = Color::rgb(0x1a56b8);
    const auto pen = [&](Color stroke, double width, double shading = 0) {
        return Style{.stroke = stroke,
                     .width = width,
                     .fill = shading > 0 ? accent.faded(shading) : Color{},
                     .font = "serif",
                     .fontSize = 16,
                     .italic = true};
    };
    const auto with = [](Style style, auto property, auto value) {
        style.*property = value;
        return style;
    };
    using enum plane::Sort;
    switch (sort) {
    case Point:
    case Segment:
    case Circle:
    case Ellipse:
    case Arc: break;
    case Vector: return with(pen(ink, 1.5), &Style::endArrow, Arrowhead::Arrow);
    case Ray:
    case Line:
    case Brace: return pen(ink, 1);
    case Polygon:
    case Sector: return pen(ink, 1.5, 0.1);
    case Region: return pen(accent, 0, 0.18); // What bounds it is drawn already.
    case Angle: return pen(accent, 1.2, 0.15);
    case Ticks:
    case Arrows: return pen(accent, 1.2);
    case Number: return pen(accent, 1.5);
    case Interval: return pen(accent, 3);
    case Function:
    case Curve: return with(pen(accent, 1.75), &Style::textColor, accent);
    case Axes: return with(with(pen(ink, 1), &Style::endArrow, Arrowhead::Slim), &Style::arrowScale, 1.25);
    case Text: return with(pen(ink, 1.5), &Style::italic, false);
    }
    return pen(ink, 1.5);
}

} // namespace

const Shared<Style>& usualStyleOf(plane::Sort sort)
{
    static const auto styles = [] {
        std::array<Shared<Style>, namesOf(plane::Sort{}).size()> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = styleForSort(static_cast<plane::Sort>(i));
        return all;
    }();
    return styles[static_cast<std::size_t>(sort)];
}

} // namespace nearside
