#include "core/scene/label_clashes.h"

#include "core/figure/arrowheads.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/figure/path_cutting.h"
#include "core/figure/placed_shape.h"

namespace nearside {
namespace {

/// A label takes no notice of a path of more points than this, which is most likely a scribble.
constexpr std::size_t mostPathPoints = 200;
/// Within a container, a label keeps this much further from the border, so that some of its line shows between them.
constexpr double outlineClearance = 6;

/// A container, or any shape that the whole connector lies on, has room for a label within it.
int clashWithBackdrop(const Rect& box, const Element& shape)
{
    int cost = shape.frame()->bounds().grown(-outlineClearance).encloses(box) ? 0 : clash::head;
    if (roleOf(shape) == ShapeRole::Container) {
        const LabelPlace band = placeOf(Label{}, shape);
        cost += band.toPage(band.box.grown(shape.style->padding)).intersects(box) ? clash::line : 0;
    } else if (!isContainer(shape)) {
        for (const Label& label : shape.extras->labels)
            cost += clashOfBoxes(box, likelyBoxOf(label, *shape.style, placeOf(label, shape)));
    }
    return cost;
}

int clashWithFrame(const Rect& box, const Rect& span, const Element& element)
{
    const Rect bounds = element.frame()->bounds();
    if (!bounds.intersects(box))
        return 0;
    if (isContainer(element) || (bounds.encloses(span) && !element.isCompound()))
        return clashWithBackdrop(box, element);
    // There is room in the corners of a diamond's box.
    if (const auto* shape = element.as<ShapeBody>(); shape && shape->outline.empty())
        if (const Path outline = outlineOf(element);
            !crosses(outline, box, {}) && !outline.encloses(box.centre()) && !box.encloses(bounds))
            return 0;
    return clashOfBoxes(box, bounds);
}

} // namespace

int clashOfBoxes(const Rect& box, const Rect& other)
{
    const Rect shared = box.intersected(other);
    if (shared.empty())
        return 0;
    const double share = shared.width() * shared.height() / (box.width() * box.height());
    return clash::text + static_cast<int>(share * clash::text);
}

int clashWithHeads(const Rect& box, std::span<const Point> points, const Style& style)
{
    const double halfWidth = headSize(style) * 0.45;
    const auto clashAt = [&](Arrowhead head, Point tip, Point next) {
        const Line spine{tip, tip + (next - tip).unit() * std::max(headLength(head, style) - halfWidth, 0.0)};
        return head != Arrowhead::None && spine.spanIn(box.grown(halfWidth)) ? clash::head : 0;
    };
    return clashAt(style.startArrow, points.front(), points[1]) +
           clashAt(style.endArrow, points.back(), points[points.size() - 2]);
}

int clashWithPlacedLabels(const Rect& box, const Element& line, std::span<const Point> points)
{
    int cost = 0;
    for (const Label& label : line.extras->labels)
        if (!seatOf(label, line))
            cost += clashOfBoxes(box, SeatedLabel(label, *line.style, points).boxAt({}).grown(labelClearance));
    return cost;
}

int clashWith(const Rect& box, const Rect& span, const Surroundings& around, Slot other)
{
    const Element& element = around.page.elements[other];
    if (element.frame())
        return clashWithFrame(box, span, element) + clashOfBoxes(box, around.titles.areaOf(other));
    if (element.kind() != Kind::Line) {
        const auto* path = element.as<PathBody>();
        const bool isSimple = !path || path->points.size() <= mostPathPoints;
        return isSimple && crosses(outlineOf(element, around.values[other]), box, {}) ? clash::line : 0;
    }
    int cost = 0;
    around.withLineAt(other, [&](std::span<const Point> points) {
        cost = (passesThrough(points, box.grown(element.style->width / 2)) ? clash::line : 0) +
               clashWithHeads(box, points, *element.style) + clashWithPlacedLabels(box, element, points);
    });
    return cost;
}

} // namespace nearside
