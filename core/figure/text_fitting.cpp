// Grows a shape until its text fits.
#include "core/figure/compartments.h"
#include "core/figure/label_placement.h"
#include "core/figure/placed_shape.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

Vector roomNeeded(const Element& shape, const LabelPlace& place)
{
    const Label& label = shape.extras->labels.front();
    if (roleOf(shape) == ShapeRole::Compartments)
        return compartmentsOf(label, *shape.style, place).size;
    const LabelPlace lines = placeOfLines(place);
    const TextRoom room{lines.wrap ? lines.box.width() : 0, lines.wrap, lines.align};
    const Rect box = layOutText(label, *shape.style, room)->box;
    return place.flow == TextFlow::Across ? Vector{box.width(), box.height()} : Vector{box.height(), box.width()};
}

/// How much wider and higher than its place the text would be, if the shape were of that size.
Vector excessAt(Element shape, Vector size)
{
    Frame& frame = shape.edit<ShapeBody>().frame;
    frame = {0, 0, size.x, size.y};
    const Vector needed = roomNeeded(shape, placeOf(shape.extras->labels.front(), shape));
    // The text wrapped at `textWidth`, but it is the shape's own text box that must hold it.
    if (shape.style->textWidth > 0)
        shape.style.edit().textWidth = 0;
    const LabelPlace place = placeOf(shape.extras->labels.front(), shape);
    const Vector excess = needed - (place.box.bottomRight() - place.box.topLeft());
    const bool upright = std::abs(place.toPage.xAxis.y) > std::abs(place.toPage.xAxis.x);
    return upright ? Vector{excess.y, excess.x} : excess;
}

/// Lengthens one side in whole units until the text fits that way, unless no length would help, as in a title band.
void growSide(const Element& shape, Vector& size, double Vector::* side)
{
    constexpr double tolerance = 0.01;
    constexpr int mostRounds = 24;
    Vector grown = size;
    for (int round = 0; round < mostRounds; ++round) {
        const double excess = excessAt(shape, grown).*side;
        if (excess <= tolerance) {
            size = grown;
            return;
        }
        grown.*side = std::ceil(grown.*side + excess - tolerance);
    }
}

} // namespace

Frame frameFittingText(const Element& shape)
{
    const Frame frame = *shape.frame();
    const ShapeRole role = roleOf(shape);
    if (shape.kind() != Kind::Shape || shape.extras->labels.empty() || role == ShapeRole::Captioned ||
        shape.style->textPlace != TextPlace::Inside || shape.style->clipText)
        return frame;

    const bool hugs = role == ShapeRole::FreeText && !shape.style->wrap;
    const double padding = 2 * shape.style->padding;
    Vector size = hugs ? Vector{padding, padding} : Vector{frame.width, frame.height};
    const bool across = shape.style->textFlow == TextFlow::Across;
    // Grow along the lines first, since their length decides how many there are.
    growSide(shape, size, across ? &Vector::x : &Vector::y);
    growSide(shape, size, across ? &Vector::y : &Vector::x);
    if (size == Vector{frame.width, frame.height})
        return frame;

    // The point that the text is aligned to stays where it is, but free text grows downwards as it is typed.
    const LabelPlace place = placeOf(shape.extras->labels.front(), shape);
    const Vector fixed{fractionOf(place.align), role == ShapeRole::FreeText ? 0 : fractionOf(place.verticalAlign)};
    const Vector growth = size - Vector{frame.width, frame.height};
    const Vector shift =
        Transform::rotation(frame.rotation)(Vector{growth.x * (0.5 - fixed.x), growth.y * (0.5 - fixed.y)}) -
        growth / 2;
    return {frame.x + shift.x, frame.y + shift.y, size.x, size.y, frame.rotation, frame.flipX, frame.flipY};
}

} // namespace nearside
