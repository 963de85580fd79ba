#include "core/edit/joints.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/manipulation.h"
#include "core/edit/plain_lines.h"
#include "core/scene/contours.h"

#include <set>

namespace nearside {
namespace {

/// How many lines deep the turning of one is passed on. It keeps a drag in a lattice as quick as any other.
constexpr int mostHandovers = 6;

/// Two lines on top of each other make no joint, or they could not be dragged apart.
bool liesOn(const Segment& part, const Segment& whole)
{
    return whole.near(part.start(), touching) && whole.near(part.pointAt(0.5), touching);
}

} // namespace

class Joints::Finder {
public:
    Finder(Joints& found, const Scene& scene, const Selection& leaders)
        : found_(found), scene_(scene), leaders_(leaders)
    {}

    void find(std::optional<Point> dragged)
    {
        std::vector<Joint> tees;
        for (const Slot leader : leaders_) {
            for (Joint& joint : jointsOn(leader)) {
                if (!joint.corner)
                    tees.push_back(std::move(joint));
                else if (!dragged || dragged->near(joint.ends.front().side.end(), touching))
                    keep(std::move(joint));
            }
        }
        for (const Joint& corner : std::vector(found_.joints_))
            carryFillets(corner);
        handOver(std::move(tees));
    }

    void findOnShape(Slot shape)
    {
        resizes_ = true;
        std::vector<Joint> tees;
        const std::vector<Segment> sides = contourOf(scene_, shape).value_or(Contour{}).segments;
        for (const Slot slot : scene_.dependentsOf(scene_[shape].id)) {
            const Element& line = scene_[slot];
            if (!line.as<LineBody>() || actsAsConnector(line) || scene_.page().isLocked(line))
                continue;
            const Line drawn{scene_.pointOfReference(slot, 0), scene_.pointOfReference(slot, 1)};
            forEachReference(line, [&](const Glue& glue, std::size_t index) {
                const LooseEnd end{slot, static_cast<End>(index), {index == 0 ? drawn.reversed() : drawn}};
                const auto side =
                    std::ranges::find_if(sides, [&](const Segment& each) { return isTeeOn(each, end.side); });
                if (glue.element == scene_[shape].id && side != sides.end())
                    tees.push_back({glue.element,
                                    static_cast<std::size_t>(side - sides.begin()),
                                    sides.size(),
                                    side->chord,
                                    std::nullopt,
                                    end.side.locus(),
                                    {end}});
            });
        }
        handOver(std::move(tees));
    }

private:
    static bool isTeeOn(const Segment& side, const Segment& stem)
    {
        const auto endsAt = [&](double t) { return side.pointAt(t).near(stem.end(), touching); };
        return side.isStraight() && stem.length() > touching && side.near(stem.end(), touching) &&
               std::ranges::none_of(std::array{0.0, 0.5, 1.0}, endsAt);
    }

    /// An arc that runs smoothly on from the leader into another line keeps its shape, and its far end leads in turn.
    void carryFillets(const Joint& corner)
    {
        for (const LooseEnd& end : corner.ends) {
            const auto* path = scene_[end.slot].as<PathBody>();
            if (!path || !path->isArc() || std::abs(end.side.directionAt(1).cross(corner.was.vector().unit())) > 1e-6)
                continue;
            Joint far = corner;
            far.ends = endsOn({{end.side.start(), end.side.start()}}, *scene_.page().elements.slotOf(corner.leader));
            if (far.ends.size() > 1)
                keep(std::move(far));
        }
    }

    /// Keeps those Ts, and then the ones on the lines that have been turned.
    void handOver(std::vector<Joint> tees)
    {
        for (int round = 0; round <= mostHandovers; ++round) {
            for (const Slot leader : std::exchange(turned_, {}))
                std::ranges::copy_if(jointsOn(leader), std::back_inserter(tees),
                                     [](const Joint& joint) { return !joint.corner; });
            // An end on the crossing of two leaders follows the one that is first by its place, not by its age.
            std::ranges::stable_sort(
                tees, {}, [](const Joint& tee) { return std::minmax({tee.was.startPoint, tee.was.endPoint}); });
            for (Joint& tee : std::exchange(tees, {}))
                keep(std::move(tee));
        }
    }

    std::vector<Joint> jointsOn(Slot leader)
    {
        std::vector<Joint> joints;
        if (!isPlainStroke(scene_[leader]))
            return joints;
        releaseGlueOn(leader);
        const std::vector<Segment> sides = contourOf(scene_, leader)->segments;
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const Segment& side = sides[index];
            const std::vector<LooseEnd> ends = endsOn(side, leader);
            for (auto first = ends.begin(); first != ends.end();) {
                const Point at = first->side.end();
                const auto last = std::find_if(first, ends.end(),
                                               [&](const LooseEnd& end) { return !end.side.end().near(at, touching); });
                Joint& joint = joints.emplace_back(Joint{scene_[leader].id, index, sides.size(), side.chord});
                joint.ends.assign(std::exchange(first, last), last);
                if (at.near(side.start(), touching) || at.near(side.end(), touching))
                    joint.corner = at.near(side.start(), touching) ? End::Start : End::Finish;
                else
                    joint.way = wayOfTee(joint.ends, side.directionAt(side.nearest(at).t));
            }
        }
        return joints;
    }

    /// In order along the side.
    [[nodiscard]] std::vector<LooseEnd> endsOn(const Segment& side, Slot leader) const
    {
        const Rect area = side.bounds().grown(touching);
        std::vector<Slot> nearby = scene_.unsortedIn(area);
        std::ranges::copy(scene_.hiddenIn(area), std::back_inserter(nearby));
        std::vector<LooseEnd> ends;
        for (const Slot slot : nearby) {
            if (slot == leader || includes(leaders_, slot) || (!resizes_ && isCarriedByAShape(slot)))
                continue;
            for (const End end : bothEnds)
                if (const std::optional<Segment> own = sideAtLooseEnd(scene_, slot, end);
                    own && area.contains(own->end()) && side.near(own->end(), touching) && !liesOn(*own, side) &&
                    mayFollow(scene_[slot], scene_[leader]) && !scene_.page().isLocked(scene_[slot]))
                    ends.push_back({slot, end, *own});
        }
        std::ranges::sort(
            ends, {}, [&](const LooseEnd& end) { return std::pair(side.nearest(end.side.end()).t, end.side.start()); });
        return ends;
    }

    /// True for a line that is glued at both ends, and goes along with a shape that moves.
    [[nodiscard]] bool isCarriedByAShape(Slot slot) const
    {
        const auto isMovingShape = [&](const Id& id) {
            const std::optional<Slot> target = scene_.page().elements.slotOf(id);
            return target && scene_[*target].frame() && includes(leaders_, *target);
        };
        return referenceAt(scene_[slot], 0) && referenceAt(scene_[slot], 1) && refersToAny(scene_[slot], isMovingShape);
    }

    /// Where several lines end at one T, the one that stands most squarely on the leader keeps its direction.
    static std::optional<Locus> wayOfTee(std::span<const LooseEnd> ends, Vector alongLeader)
    {
        const auto squareness = [&](const LooseEnd& end) {
            return std::pair(end.side.isStraight() ? std::abs(end.side.directionAt(1).cross(alongLeader)) : -1,
                             end.side.start());
        };
        const Segment& side = std::ranges::max_element(ends, {}, squareness)->side;
        return side.isStraight() && side.length() > 0 ? std::optional(side.locus()) : std::nullopt;
    }

    void keep(Joint joint)
    {
        std::erase_if(joint.ends, [&](const LooseEnd& end) { return !claimed_.emplace(end.slot, end.end).second; });
        for (const LooseEnd& end : joint.ends) {
            note(end.slot).isJoined = true;
            const bool slides =
                joint.way && end.side.isStraight() && joint.way->distanceTo(end.side.start()) <= touching;
            if (slides && !hasReferences(note(end.slot).start))
                releaseGlueOn(end.slot);
            else if (everTurned_.insert(end.slot).second)
                turned_.push_back(end.slot);
        }
        if (!joint.ends.empty())
            found_.joints_.push_back(std::move(joint));
    }

    /// Glue that stands for a joint would else drag its line along the leader.
    void releaseGlueOn(Slot leader)
    {
        for (const Slot slot : scene_.dependentsOf(scene_[leader].id))
            if (!includes(leaders_, slot) && !scene_.page().isLocked(scene_[slot]) && scene_[slot].as<LineBody>())
                note(slot);
    }

    Follower& note(Slot slot)
    {
        if (!found_.followers_.contains(slot))
            found_.followers_.emplace(slot, Follower{scene_[slot], withJointsForGlue(scene_, slot)});
        return found_.followers_.at(slot);
    }

    Joints& found_;
    const Scene& scene_;
    const Selection& leaders_;
    bool resizes_ = false;
    std::set<std::pair<Slot, End>> claimed_;
    std::set<Slot> everTurned_;
    std::vector<Slot> turned_; ///< Those whose own joints are still to be found.
};

Joints::Joints(const Scene& scene, const Selection& leaders, std::optional<Point> dragged) : scene_(&scene)
{
    if (leaders.size() < scene.page().elements.size())
        Finder(*this, scene, leaders).find(dragged);
}

Joints Joints::ofResizing(const Scene& scene, Slot shape)
{
    Joints joints;
    joints.scene_ = &scene;
    const Selection leaders{shape};
    Finder(joints, scene, leaders).findOnShape(shape);
    return joints;
}

bool Joints::moves(Slot slot) const
{
    const auto found = followers_.find(slot);
    return found != followers_.end() && found->second.isJoined;
}

std::vector<Segment> Joints::sides() const
{
    std::vector<Segment> all;
    for (const Joint& joint : joints_)
        for (const LooseEnd& end : joint.ends)
            all.push_back(end.side);
    return all;
}

Change moveEnd(const Scene& scene, Slot line, End end, Point to)
{
    Change change{scene.page().id};
    if (scene.page().isLocked(scene[line]))
        return change;
    Element moved = withJointsForGlue(scene, line);
    placeEnd(moved, end, tidied(to));
    change.replace(scene[line], std::move(moved));
    const Polyline points = scene.course(line).points;
    Joints(scene, {line}, end == End::Start ? points.front() : points.back()).follow(change);
    return change;
}

Change unglue(const Scene& scene, const Selection& selection)
{
    const Selection freed = withoutLocked(scene.page(), selection);
    Change change{scene.page().id};
    for (const Slot slot : freed) {
        Element element = releasedFrom(scene, slot, [](const Id&) { return true; });
        if (isPlainStroke(element))
            element.extras.edit().unglued = true;
        change.replace(scene[slot], std::move(element));
    }
    releaseDependents(change, scene, freed);
    return change;
}

} // namespace nearside
