#include "core/formats/dia/text_placement.h"

#include "core/base/number.h"
#include "core/figure/label_placement.h"
#include "core/formats/foreign/draft.h"
#include "core/text/text_layout.h"

namespace nearside::dia {
namespace {

/// How far from its side one of these shapes sets text that is aligned to that side. Dia works this out on opening.
std::optional<double> textInsetOf(const Object& object, const Frame& frame, const TextBlock& block, double border)
{
    const Property given = object.properties["padding"];
    if (!given)
        return std::nullopt;
    const double padding = given.length();
    if (object.type == "Flowchart - Box")
        return padding - border / 2;
    if (object.type == "Flowchart - Ellipse")
        return padding + border;
    if (object.type == "Flowchart - Diamond" && frame.height > 0)
        return (block.height + 2 * padding + border) * std::clamp(frame.width / frame.height, 0.25, 4.0) / 2;
    if (object.type == "Flowchart - Parallelogram") {
        const double angle = std::clamp(object.properties["shear_angle"].number(70), 10.0, 170.0);
        return padding + (border + (frame.height + block.height) / std::abs(std::tan(toRadians(angle)))) / 2;
    }
    return std::nullopt;
}

/// A label within a shape, whose aligned side is at `x`.
void addInnerText(Element& shape, const std::string& text, double x)
{
    Label label = Label::plain(text);
    if (const Align align = shape.style->align; align != Align::Center) {
        // Padding keeps its meaning when the shape is resized, so it does as much as it can.
        shape.style.edit().padding = 0;
        const auto shortfall = [&] {
            const LabelPlace place = placeOf(label, shape);
            return x - place.toPage(place.box.at({fractionOf(align), 0.5})).x;
        };
        const double inset = align == Align::Left ? shortfall() : -shortfall();
        shape.style.edit().padding = roundToDecimals(std::max(0.0, inset), 1);
        const double rest = shortfall();
        label.offset.x = std::abs(rest) < 0.1 ? 0 : roundToDecimals(rest, 1);
    }
    shape.setLabel(std::move(label));
}

} // namespace

void addText(Element& shape, const Object& object, TextBlock block)
{
    const Rect box = shape.frame()->box();
    const Align align = shape.style->align;
    if (const auto inset = textInsetOf(object, *shape.frame(), block, shape.style->width))
        block.top = {std::lerp(box.left + *inset, box.right - *inset, fractionOf(align)),
                     box.centre().y - block.height / 2};
    const Point middle = block.top + Vector{0, block.height / 2};
    if (box.grown(shape.style->width).contains(middle) && std::abs(middle.y - box.centre().y) < box.height() / 4) {
        addInnerText(shape, block.text, middle.x);
    } else if (middle.y > box.bottom && align == Align::Center &&
               std::abs(middle.x - box.centre().x) < box.width() / 4) {
        shape.style.edit().textPlace = TextPlace::Below;
        shape.setLabel(Label::plain(block.text));
    } else {
        addLabelAt(shape, Label::plain(block.text), middle);
    }
}

void hangFromHandle(TextBlock& block, const Style& style, Point handle, int verticalAlignment, double margin)
{
    enum Alignment { Top, Bottom, Centre };
    block.top.x = handle.x + margin * (1 - 2 * fractionOf(style.align));
    block.top.y = verticalAlignment == Top      ? handle.y + margin
                  : verticalAlignment == Bottom ? handle.y - margin - block.height
                  : verticalAlignment == Centre ? handle.y - block.height / 2
                                                : blockAt({}, style, handle).top.y;
}

} // namespace nearside::dia
