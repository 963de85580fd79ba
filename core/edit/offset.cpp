#include "core/edit/offset.h"

#include "core/document/coordinates.h"
#include "core/edit/recut.h"
#include "core/geometry/contour_offset.h"

namespace nearside {
namespace {

Element offsetAlong(Contour contour, const Element& source)
{
    for (Segment& side : contour.segments)
        side.chord = {tidied(side.start()), tidied(side.end())};
    Element element = elementAlong(contour, source);
    if (contour.closed && element.style->stroke.visible())
        element.style.edit().fill = {};
    return element;
}

/// Makes the offset of a rectangle a rectangle again.
void keepRectangular(Element& offset, const Element& source, double outwards)
{
    const auto* shape = source.as<ShapeBody>();
    if (!shape || shape->shape != "rectangle" || !shape->outline.empty())
        return;
    Frame frame = Frame::of(shape->frame.box().grown(outwards));
    frame.rotation = shape->frame.rotation;
    offset.body = Shared(ShapeBody{tidied(frame)});
    if (const double radius = std::min({source.style->cornerRadius, shape->frame.width / 2, shape->frame.height / 2});
        radius > 0)
        offset.style.edit().cornerRadius =
            std::clamp(tidied(radius + outwards), 0.0, rangeOf(&Style::cornerRadius).most);
}

/// 1 if the inside of a closed contour is on its right, and otherwise -1.
double inwardSign(const Contour& contour)
{
    return runsClockwise(contour) ? 1 : -1;
}

double signTowards(const Contour& contour, Point point)
{
    return signedDistance(contour, point) < 0 ? -1 : 1;
}

} // namespace

Point Offsetting::nearestTo(Point point) const
{
    const Contour& contour = std::ranges::min_element(chains_, {}, [&](const Chain& chain) {
                                 return chain.contour.distanceTo(point);
                             })->contour;
    return nearestPointOn(contour, point);
}

std::optional<std::vector<Element>> Offsetting::elements(const Scene& scene, Point towards, double distance) const
{
    const Contour& nearestOutline = std::ranges::min_element(chains_, {}, [&](const Chain& chain) {
                                        return std::pair(!chain.contour.closed, chain.contour.distanceTo(towards));
                                    })->contour;
    const double inwards = distance * signTowards(nearestOutline, towards) * inwardSign(nearestOutline);

    std::vector<Element> made;
    for (const auto& [members, contour] : chains_) {
        const auto offsets = offsetOf(contour, contour.closed ? inwards * inwardSign(contour)
                                                              : distance * signTowards(contour, towards));
        if (!offsets)
            return std::nullopt;
        for (const Contour& offset : *offsets) {
            made.push_back(offsetAlong(offset, scene[members.front()]));
            if (contour.closed)
                keepRectangular(made.back(), scene[members.front()], -inwards);
        }
    }
    return made;
}

Change addOffsets(const Scene& scene, std::vector<Element> elements, const Destination& destination)
{
    std::vector<Element> displaced;
    Change change{scene.page().id};
    for (Element& element : elements) {
        if (scene.page().layerOf(element).locked) {
            element.extras = {};
            displaced.push_back(std::move(element));
        } else {
            element.order += 1e-6; // Just in front.
            change.add(std::move(element));
        }
    }
    change.append(addElements(scene, std::move(displaced), destination));
    return change;
}

} // namespace nearside
