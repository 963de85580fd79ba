#include "core/compare/enclosures.h"

#include "core/figure/outline.h"

namespace nearside {

Rect ownBoundsOf(const Element& element)
{
    const auto boundsOfFreePoints = [](const LineBody& line) {
        Rect place = Rect::bounding(line.routing->waypoints);
        for (const End end : bothEnds)
            if (!line.glue(end))
                place = place.united(line.point(end));
        return place;
    };
    const auto boundsOfDimension = [](const DimensionBody& dimension) {
        Rect place;
        for (std::size_t i = 0; i < pointCountOf(dimension.measure); ++i)
            if (!dimension.glue[i])
                place = place.united(dimension.points[i]);
        return place;
    };
    const auto boundsOfConstruction = [](const ConstructionBody& construction) {
        return construction.isFreePoint() ? Rect::around(construction.at, 0) : Rect{};
    };
    return element.visit(boundsOfFreePoints, boundsOfDimension, boundsOfConstruction,
                         [&](const NeverResolved auto&) { return boxOf(element); });
}

bool isPlacedAlike(const Element& a, const Element& b)
{
    // A table or a sequence that grew with its parts is where it was.
    const auto placeOf = [](const Element& element) {
        return element.isCompound() ? Rect::around(element.frame()->box().topLeft(), 0) : ownBoundsOf(element);
    };
    return placeOf(a) == placeOf(b) && a.extras->layer == b.extras->layer && a.extras->group == b.extras->group;
}

bool liesIn(const Rect& place, const Element& container)
{
    const Frame* frame = container.frame();
    return frame && !place.empty() && frame->bounds().grown(1).encloses(place) &&
           Rect{0, 0, 1, 1}.contains(frame->fractionOf(place.centre()));
}

Enclosures::Enclosures(const Page& page) : page_(page)
{
    for (const Slot slot : page.elements.usedSlots())
        if (const Element& element = page.elements[slot]; isContainer(element))
            containers_.push_back({element.frame()->width * element.frame()->height, element.order, slot});
    std::sort(containers_.begin(), containers_.end());
    if (!containers_.empty())
        index_ = SpatialIndex(static_cast<Slot>(containers_.size()),
                              [&](Slot position) { return ownBoundsOf(page.elements[containers_[position].slot]); });
}

Enclosure Enclosures::of(const Element& element) const
{
    const Rect place = containers_.empty() ? Rect{} : ownBoundsOf(element);
    if (place.empty())
        return {};
    const Frame* frame = element.frame();
    const Container own{frame ? frame->width * frame->height : 0, element.order};
    const auto first =
        static_cast<Slot>(std::upper_bound(containers_.begin(), containers_.end(), own) - containers_.begin());
    const auto holds = [&](Slot position) {
        return position >= first && position < containers_.size() &&
               liesIn(place, page_.elements[containers_[position].slot]);
    };

    // Try the next larger container first. If thousands are nested, that is the answer, and asking the index would list
    // them all.
    auto best = static_cast<Slot>(containers_.size());
    if (holds(first))
        best = first;
    else
        for (const Slot position : index_.meeting(Rect::around(place.centre(), 0)))
            best = position < best && holds(position) ? position : best;
    if (best == containers_.size())
        return {};
    const Slot container = containers_[best].slot;
    return {page_.elements[container].id, page_.isBehind(container, *page_.elements.slotOf(element.id))};
}

} // namespace nearside
