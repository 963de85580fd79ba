// Where joined ends go when their leaders have moved. joints.cpp finds them.
#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/joints.h"
#include "core/edit/plain_lines.h"
#include "core/scene/attachment.h"
#include "core/scene/contours.h"

#include <unordered_map>

namespace nearside {

Point Joints::Joint::placeOn(const Contour& led) const
{
    const Point at = ends.front().side.end();
    if (led.segments.size() != sideCount)
        return at;
    const Segment& now = led.segments[side];
    if (corner) {
        const Point from = corner == End::Start ? was.startPoint : was.endPoint;
        const Point to = corner == End::Start ? now.start() : now.end();
        const bool isBeyondAFillet = !at.near(from, touching);
        return !isBeyondAFillet ? to : to == from ? at : tidied(at + (to - from));
    }
    if (now.near(at, touching))
        return at;
    if (!way)
        return tidied(now.pointAt(now.nearest(at).t));
    std::vector<Point> crossings = way->crossings(now.locus());
    std::erase_if(crossings, [&](Point point) { return !now.near(point, touching); });
    const auto distance = [&](Point point) { return point.distanceTo(at); };
    return crossings.empty() ? at : tidied(std::ranges::min(crossings, {}, distance));
}

/// The followers, as one change to the leaders pulls them.
class Joints::Pull {
public:
    Pull(const Joints& joints, const Change& change) : joints_(joints), scene_(*joints.scene_)
    {
        for (const auto& [slot, follower] : joints.followers_)
            current_.emplace(follower.start.id, &followers_.emplace(slot, follower.start).first->second);
        for (const auto& [before, after] : change.elements)
            if (after)
                current_.emplace(after->id, &*after);
    }

    void moveEnds(Joining joining)
    {
        const Element* leader = nullptr;
        Contour led;
        for (const Joint& joint : joints_.joints_) {
            const auto found = current_.find(joint.leader);
            if (found == current_.end())
                continue;
            // A leader whose end was dropped into a shape has become a connector.
            const bool holds = joining == Joining::Hold && !isConnector(*found->second);
            if (std::exchange(leader, found->second) != leader)
                led = drawnContourOf(*leader);
            const Point was = joint.ends.front().side.end();
            const Point place = holds ? joint.placeOn(led) : was;
            for (const LooseEnd& end : joint.ends) {
                const Glue* glue =
                    referenceAt(joints_.followers_.at(end.slot).start, static_cast<std::size_t>(end.end));
                const bool isGluedToLeader = glue && glue->element == leader->id;
                if (place == was && !isGluedToLeader)
                    continue;
                placeEnd(followers_.at(end.slot), end.end, place);
                if (holds)
                    glueIfHeld(end, place, joint, *leader, led);
            }
        }
    }

    void addTo(Change& change) &&
    {
        for (auto& [slot, element] : followers_)
            change.replace(joints_.followers_.at(slot).before, std::move(element));
    }

private:
    /// Null if the page lacks it.
    [[nodiscard]] const Element* find(const Id& id) const
    {
        const auto found = current_.find(id);
        return found == current_.end() ? scene_.page().elements.find(id) : found->second;
    }

    /// The scene has not seen the change yet, so a glued end is placed here.
    [[nodiscard]] Contour drawnContourOf(const Element& leader) const
    {
        const auto* line = leader.as<LineBody>();
        if (!line)
            return contourOf(leader).value_or(Contour{{Segment{}}});
        Polyline ends;
        for (const End end : bothEnds) {
            const std::optional<Glue>& glue = line->glue(end);
            const auto target = glue ? scene_.page().elements.slotOf(glue->element) : std::nullopt;
            ends.push_back(target ? Attachment(*glue, *find(glue->element), scene_.resolved(*target)).aim()
                                  : line->point(end));
        }
        return Contour::through(ends);
    }

    /// A joint alone would part when a shape that holds the leader moves, so the end is glued as well.
    void glueIfHeld(const LooseEnd& end, Point place, const Joint& joint, const Element& leader, const Contour& led)
    {
        Element& follower = followers_.at(end.slot);
        if (!(hasReferences(leader) || leader.frame()) || !follower.as<LineBody>() || led.distanceTo(place) > touching)
            return;
        const auto index = static_cast<std::size_t>(end.end);
        if (leader.frame())
            setReference(follower, index, glueOnOutline(leader, place), leader, place);
        else if (!joint.corner)
            setReference(follower, index,
                         {leader.id, Glue::Along{shortFraction(led.segments.front().nearest(place).t, led.length())}},
                         leader, place);
        else if (const Glue* glue = referenceAt(leader, static_cast<std::size_t>(*joint.corner));
                 glue && glue->element != follower.id)
            setReference(follower, index, *glue, *find(glue->element), place);
    }

    const Joints& joints_;
    const Scene& scene_;
    std::map<Slot, Element> followers_;
    std::unordered_map<Id, const Element*> current_; ///< The followers, and what the change moves.
};

void Joints::follow(Change& change, Joining joining) const
{
    if (change.elements.empty())
        return;
    for (auto& [before, after] : change.elements)
        if (after && after->extras->unglued)
            after->extras.edit().unglued = false;
    if (followers_.empty())
        return;
    Pull pull(*this, change);
    // The second pass serves a line whose other end was moved only after its own joints had been placed.
    pull.moveEnds(joining);
    pull.moveEnds(joining);
    std::move(pull).addTo(change);
}

} // namespace nearside
