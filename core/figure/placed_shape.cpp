#include "core/figure/placed_shape.h"

namespace nearside {

PlacedShape::PlacedShape(const ShapeBody& shape, const Style& style)
    : kind(kindOf(shape)), size{shape.frame.width, shape.frame.height, 0, style.cornerRadius}
{
    const int turns = shape.quarterTurns & 3;
    if (turns != 0) {
        toFrame = Transform::rotation(90 * turns);
        toFrame.offset = shape.frame.local().corners()[turns] - Point{};
    }
    if (turns % 2 == 1)
        std::swap(size.w, size.h);
    const double most = std::min(kind.inset.most.x * size.w, kind.inset.most.y * size.h);
    size.inset = std::max(0.0, std::min(shape.inset.value_or(std::min(kind.inset.usual, most * 0.6)), most));
}

Rect PlacedShape::textBox() const
{
    const auto& [fractions, insets] = kind.textBox;
    const auto corner = [&](Point fraction, Point inset) {
        return toFrame(size.box().at(fraction) + (inset - Point{}) * size.inset);
    };
    return Rect::between(corner(fractions.topLeft(), insets.topLeft()),
                         corner(fractions.bottomRight(), insets.bottomRight()));
}

const ShapeKind& kindOf(const ShapeBody& shape)
{
    const ShapeKind* kind = findShapeKind(shape.shape);
    return kind ? *kind : shapeCatalogue().front();
}

ShapeRole roleOf(const Element& element)
{
    const auto* shape = element.as<ShapeBody>();
    return shape ? kindOf(*shape).role : ShapeRole::Plain;
}

} // namespace nearside
