// How large a node's shape is made for its text.
#include "core/figure/label_placement.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/figure/placed_shape.h"
#include "core/graph/drawing.h"
#include "core/text/text_estimate.h"

namespace nearside {
namespace {

constexpr Vector leastNodeSize{72, 44};
/// Round the text, besides the style's padding.
constexpr Vector airRoundText{20, 8};
/// Where the text gives the places, it left no more room than this.
constexpr Vector airWhenPlaced{2, 0};
constexpr double widestText = 200;
constexpr double widestTextInDiamond = 130;
constexpr double airInDiamond = 16;

Vector atLeast(Vector size, Vector least)
{
    return {std::max(size.x, least.x), std::max(size.y, least.y)};
}

/// Text that wraps is really laid out, since an estimate could be a whole line out.
Vector sizeOfNodeText(const Label& label, const Style& style, double widest)
{
    const double width = likelyWidth(label, style);
    if (!style.wrap || width <= widest * 1.15)
        return {width, likelyHeight(label, style)};
    return sizeOfText(label, style, {widest, true});
}

/// The least size whose outline holds the corners of `text`, for the shapes whose text box alone does not ensure that.
Vector sizeRound(Vector text, std::string_view shape, Sizing sizing)
{
    const bool isRegular = sizing == Sizing::Regular;
    if (shape == "diamond") {
        if (isRegular)
            return {text.x + text.y + airInDiamond, 0};
        // Half as high as it is wide, but a long line of text does not make it a tower.
        const double height = std::min(text.y + (text.x + airInDiamond) / 2, 4.5 * text.y);
        return {text.x / (1 - text.y / height) + airInDiamond, height};
    }
    if (shape != "ellipse" && shape != "double-circle")
        return {};
    const double ring = shape == "ellipse" ? 8 : 20;
    return isRegular ? Vector{text.length() + ring, 0} : Vector{text.x * 1.25 + 2 * ring, text.y * 1.8 + ring};
}

/// Grows `size` until the shape's text box holds `room`.
Vector grownToHold(Element shape, Vector size, Vector room)
{
    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds; ++round) {
        shape.setFrame({0, 0, size.x, size.y});
        const Rect box = PlacedShape(*shape.as<ShapeBody>(), *shape.style).textBox();
        const Vector lack = atLeast(room - Vector{box.width(), box.height()}, {});
        if (lack.x < 0.5 && lack.y < 0.5)
            break;
        size = size + lack * (round == 0 ? 1 : 1.4);
    }
    return size;
}

Vector sizeOfShape(const GraphNode& node)
{
    const Element& element = node.element;
    const ShapeBody& shape = *element.as<ShapeBody>();
    const Style& style = *element.style;
    const Vector least{shape.frame.width, shape.frame.height};
    if (node.sizing == Sizing::Fixed || isContainer(element))
        return least;
    if (roleOf(element) == ShapeRole::Captioned || style.textPlace != TextPlace::Inside)
        return least == Vector{} ? kindOf(shape).size : least;
    Vector size = least == Vector{} ? leastNodeSize : least;
    if (element.labelCount() > 0) {
        const Vector text =
            sizeOfNodeText(element.label(0), style, shape.shape == "diamond" ? widestTextInDiamond : widestText);
        const Vector round = sizeRound(text, shape.shape, node.sizing);
        const Vector air = node.centre ? airWhenPlaced : round != Vector{} ? Vector{8, 0} : airRoundText;
        size = atLeast(atLeast(size, round), node.centre ? Vector{} : leastNodeSize);
        size = grownToHold(element, size, text + Vector{2, 2} * style.padding + air);
    }
    if (node.sizing == Sizing::Regular)
        size = atLeast(size, {size.y, size.x});
    // With even sizes, shapes that are centred on each other have whole coordinates.
    return {2 * std::ceil(size.x / 2), 2 * std::ceil(size.y / 2)};
}

} // namespace

Element sizedElementOf(const GraphNode& node)
{
    Element element = node.element;
    Frame frame = *element.frame();
    frame.x = frame.y = 0;
    if (element.kind() == Kind::Shape) {
        const Vector size = sizeOfShape(node);
        frame.width = size.x;
        frame.height = size.y;
    }
    element.setFrame(frame);
    fitToParts(element);
    return element;
}

} // namespace nearside
