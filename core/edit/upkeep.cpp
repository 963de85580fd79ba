#include "core/edit/upkeep.h"

#include "core/document/references.h"
#include "core/edit/amendment.h"
#include "core/edit/plans.h"
#include "core/edit/renumbering.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/scene/contour_places.h"
#include "core/scene/track.h"

namespace nearside {
namespace {

/// Past this, a change rearranges the whole drawing, and no container is restacked for it.
constexpr std::size_t mostPlaced = 2000;

Track sidesOf(const PathBody& path)
{
    Polyline sides = path.points;
    if (path.closed)
        sides.push_back(sides.front());
    return Track(std::move(sides));
}

/// The place on `after` that answers to `fraction` of `before`: on the same side, or the nearest if a corner came or
/// went.
double sameFraction(const Track& before, const Track& after, double fraction)
{
    const Station old = before.at(fraction);
    if (before.points().size() != after.points().size())
        return after.nearest(old.point).fraction;
    return after.on(old.segment, before.segment(old.segment).nearest(old.point).t).fraction;
}

/// The same where sides may be arcs.
double sameFraction(const Contour& before, const Contour& after, double fraction)
{
    const ContourPlace old = placeAtFraction(before, fraction);
    const bool sameSides = before.segments.size() == after.segments.size();
    return fractionAtPlace(after, sameSides ? old : nearestPlace(after, before.segments[old.side].pointAt(old.t)));
}

/// Empty for a connector, a dimension or a construction, which lies wherever its glue takes it.
Rect ownBoxOf(const Element& element)
{
    return element.visit([](const LineBody& line) { return line.isSegment() ? line.ends.bounds() : Rect{}; },
                         [](const OneOf<DimensionBody, ConstructionBody> auto&) { return Rect{}; },
                         [&](const NeverResolved auto&) { return boxOf(element); });
}

bool isStackedOver(const Element& element, const Element& other)
{
    return element.order >= other.order && element.extras->layer == other.extras->layer;
}

bool hidesWithin(const Element& container, const Element& element)
{
    if (!isContainer(container) || !isStackedOver(container, element))
        return false;
    const Rect outer = ownBoxOf(container);
    const Rect inner = ownBoxOf(element);
    return !inner.empty() && outer.encloses(inner) && outer != inner;
}

class Upkeep {
public:
    Upkeep(Change& change, const Page& page, const Scene& scene)
        : change_(change), page_(page), scene_(scene), amendment_(change, page)
    {}

    void keepGlueOnSides()
    {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < change_.elements.size(); ++i) {
            const auto& [before, after] = change_.elements[i];
            const auto* from = before && after ? before->as<PathBody>() : nullptr;
            const auto* to = from ? after->as<PathBody>() : nullptr;
            if (!to || from->smooth || to->smooth || (from->points == to->points && from->sweeps == to->sweeps) ||
                scene_.dependentsOf(after->id).empty())
                continue;
            if (from->sweeps.empty() && to->sweeps.empty())
                moveGlue(Element(*after), sidesOf(*from), sidesOf(*to));
            else
                moveGlue(Element(*after), from->contour(), to->contour());
        }
    }

    void fitCompounds()
    {
        for (Edit<Element>& edit : change_.elements)
            if (edit.after && edit.after->isCompound())
                fitToParts(*edit.after);
    }

    /// An end whose row goes moves to the title, where it cannot seem to mean another row. With none it floats.
    void keepGlueOnRows()
    {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
        for (std::size_t i = 0; i < change_.elements.size(); ++i) {
            const auto& [before, after] = change_.elements[i];
            if (!before || !after || !before->as<TableBody>())
                continue;
            const Element table = *after;
            const TableBody* body = table.as<TableBody>();
            const Glue instead{table.id, body && body->hasHeader() ? Glue::Spot(Glue::Row{body->rows.front()->id})
                                                                   : Glue::Spot()};
            const auto lacksRow = [&](const Glue& glue) {
                return glue.element == table.id && glue.at<Glue::Row>() && !canGlue(glue, table);
            };
            for (const Slot slot : scene_.dependentsOf(table.id))
                if (const Element* now = amendment_.current(scene_[slot].id))
                    forEachReference(Element(*now), [&](const Glue& glue, std::size_t index) {
                        if (lacksRow(glue))
                            setReference(amendment_.edited(scene_[slot].id), index, instead, table, {});
                    });
        }
    }

    void dropOutdatedPlans()
    {
        for (Edit<Element>& edit : change_.elements)
            if (outdatesPlan(edit))
                dropPlan(*edit.after);
    }

    void keepContainersBehind()
    {
        std::vector<Element> placed;
        for (const auto& [before, after] : change_.elements)
            if (after && (!before || ownBoxOf(*before) != ownBoxOf(*after)))
                placed.push_back(*after);
        while (!placed.empty()) {
            Element element = std::move(placed.back());
            placed.pop_back();
            const Rect box = ownBoxOf(element);
            if (isContainer(element))
                sinkBehindContents(element);
            for (const Slot slot : box.empty() ? std::vector<Slot>{} : scene_.unsortedIn(Rect::around(box.centre(), 0)))
                if (const Element* around = amendment_.current(scene_[slot].id);
                    around && hidesWithin(*around, element))
                    sink(placed.emplace_back(*around), element.order);
        }
    }

private:
    template <class Sides>
    void moveGlue(const Element& path, const Sides& before, const Sides& after)
    {
        for (const Slot slot : scene_.dependentsOf(path.id)) {
            const Element* now = amendment_.current(scene_[slot].id);
            if (!now)
                continue;
            const Element dependent = *now;
            const Element* original = page_.elements.find(dependent.id);
            forEachReference(dependent, [&](const Glue& glue, std::size_t index) {
                // Glue that the change sets is meant for the path as it will be.
                if (const Glue* old = original ? referenceAt(*original, index) : nullptr; !old || *old != glue)
                    return;
                const auto* along = glue.element == path.id ? glue.at<Glue::Along>() : nullptr;
                const double fraction = along ? sameFraction(before, after, along->fraction) : 0;
                if (along && std::abs(fraction - along->fraction) > 1e-9)
                    setReference(amendment_.edited(dependent.id), index, {path.id, Glue::Along{fraction}}, path, {});
            });
        }
    }

    /// A new container also goes behind what it only partly covers.
    void sinkBehindContents(Element& container)
    {
        const Rect box = ownBoxOf(container);
        const bool isNew = !page_.elements.find(container.id);
        for (const Slot slot : scene_.unsortedIn(box)) {
            const Element* other = amendment_.current(scene_[slot].id);
            if (other && (isNew ? isStackedOver(container, *other) && !ownBoxOf(*other).encloses(box)
                                : hidesWithin(container, *other)))
                sink(container, other->order);
        }
    }

    void sink(Element& container, double behind)
    {
        container.order = behind - 0.5;
        amendment_.edited(container.id).order = container.order;
    }

    Change& change_;
    const Page& page_;
    const Scene& scene_;
    Amendment amendment_;
};

} // namespace

void addUpkeep(Change& change, const Page& page, const Scene& scene)
{
    if (change.page != page.id)
        return;
    Upkeep upkeep(change, page, scene);
    upkeep.fitCompounds();
    upkeep.keepGlueOnRows();
    upkeep.keepGlueOnSides();
    keepConstructedPlaces(change, page, scene);
    upkeep.dropOutdatedPlans();
    if (change.elements.size() <= mostPlaced)
        upkeep.keepContainersBehind();
}

} // namespace nearside
