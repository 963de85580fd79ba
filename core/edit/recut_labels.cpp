#include "core/edit/recut_labels.h"

#include "core/document/coordinates.h"
#include "core/edit/elements.h"
#include "core/figure/line_labels.h"
#include "core/scene/contour_places.h"

namespace nearside {
namespace {

Element freeTextLike(const Element& source, const Frame& frame, std::vector<Label> labels)
{
    Style style = *source.style;
    style.stroke = {};
    style.fill = {};
    style.wrap = style.wrap && frame.width > 0;
    return {randomId(), Shared(ShapeBody{frame, "text"}), style,
            Extras{.labels = std::move(labels), .group = source.extras->group, .layer = source.extras->layer},
            source.order};
}

void handOverFromOutline(const Element& source, const Contour& before, std::span<const Contour> pieces,
                         std::vector<Element>& elements)
{
    const Frame frame = source.frame() ? *source.frame() : Frame::of(before.bounds());
    if (pieces.empty() || !pieces.front().closed) {
        elements.push_back(freeTextLike(source, frame, source.extras->labels));
        return;
    }
    Element& outline = elements.front();
    outline.extras.edit().labels = source.extras->labels;
    if (frame.rotation != 0) // A path has no frame to turn its text.
        outline.style.edit().textRotation = normalDegrees(source.style->textRotation + frame.rotation);
}

} // namespace

void handOverLabels(const Element& source, const Contour& before, std::span<const Contour> pieces,
                    std::vector<Element>& elements)
{
    if (before.closed && !source.extras->labels.empty()) {
        handOverFromOutline(source, before, pieces, elements);
        return;
    }
    for (Label label : source.extras->labels) {
        const double along = label.spot == LabelSpot::Start ? 0 : label.spot == LabelSpot::End ? 1 : label.along;
        const Point anchor = pointAtFraction(before, along);
        label.along = Label{}.along;
        if (pieces.empty()) {
            const Point at = anchor + std::exchange(label.offset, {});
            Element text = freeTextLike(source, {at.x, at.y}, {std::move(label)});
            fitToText(text);
            elements.push_back(transformed(text, Transform::translation(at - text.frame()->centre())));
            continue;
        }
        const auto piece =
            std::ranges::min_element(pieces, {}, [&](const Contour& each) { return each.distanceTo(anchor); });
        if (piece->closed)
            label.offset = tidied(anchor + label.offset - (piece->bounds().centre() - Point{})) - Point{};
        else if (!isAtAnEnd(label))
            label.along = tidied(fractionAtPlace(*piece, nearestPlace(*piece, anchor)));
        elements[piece - pieces.begin()].extras.edit().labels.push_back(std::move(label));
    }
}

} // namespace nearside
