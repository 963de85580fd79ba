#include "core/edit/plain_lines.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/scene/contours.h"

namespace nearside {
namespace {

/// A polygon's corners and middles are worth more than a joint: a diagonal or a median stays what it is.
bool isSpecialPlaceOf(const PathBody& polygon, Point at)
{
    return polygon.closed && std::ranges::any_of(polygon.contour().segments, [&](const Segment& side) {
               return side.start().near(at, touching) || side.pointAt(0.5).near(at, touching);
           });
}

/// The target, if the glue would be only a joint provided that nothing holds the target.
std::optional<Slot> jointTargetOf(const Scene& scene, const Element& line, const Glue& glue, Point at)
{
    const std::optional<Slot> target = scene.page().elements.slotOf(glue.element);
    if (!target || !line.as<LineBody>() || !glue.at<Glue::Along>() || actsAsConnector(line))
        return std::nullopt;
    const auto* path = scene[*target].as<PathBody>();
    const Id& group = line.extras->group;
    const bool fits =
        (group.empty() || group == scene[*target].extras->group) && !(path && isSpecialPlaceOf(*path, at));
    return fits ? target : std::nullopt;
}

bool isOnASolid(const Scene& scene, const Element& line)
{
    return refersToAny(line, [&](const Id& id) {
        const Element* target = scene.page().elements.find(id);
        return target && target->kind() == Kind::Solid;
    });
}

/// True for a plain stroke that no shape or connector holds, however indirectly.
bool isFreeStroke(const Scene& scene, Slot slot)
{
    // Past this many lines that are glued each to the next, the glue is left to do the work.
    constexpr std::size_t mostFollowed = 100;
    std::vector<Slot> chain{slot};
    for (std::size_t i = 0; i < chain.size(); ++i) {
        const Slot link = chain[i];
        bool plain = isPlainStroke(scene[link]);
        forEachReference(scene[link], [&](const Glue& glue, std::size_t index) {
            const auto target =
                plain ? jointTargetOf(scene, scene[link], glue, scene.pointOfReference(link, index)) : std::nullopt;
            plain = target.has_value();
            if (target && std::ranges::count(chain, *target) == 0)
                chain.push_back(*target);
        });
        if (!plain || i == mostFollowed)
            return false;
    }
    return true;
}

} // namespace

bool isPlainStroke(const Element& element)
{
    const auto* path = element.as<PathBody>();
    return path ? !path->smooth : element.as<LineBody>() && !isConnector(element);
}

bool isOnlyAJoint(const Scene& scene, const Element& line, const Glue& glue, Point at)
{
    const std::optional<Slot> target = jointTargetOf(scene, line, glue, at);
    return target && isFreeStroke(scene, *target);
}

Element withJointsForGlue(const Scene& scene, Slot slot)
{
    Element element = scene[slot];
    forEachReference(scene[slot], [&](const Glue& glue, std::size_t index) {
        if (const Point at = scene.pointOfReference(slot, index); isOnlyAJoint(scene, scene[slot], glue, at))
            releaseReference(element, index, tidied(at));
    });
    return element;
}

bool mayFollow(const Element& follower, const Element& leader)
{
    const Id& group = follower.extras->group;
    return !follower.extras->unglued && !leader.extras->unglued && (group.empty() || group == leader.extras->group);
}

std::optional<Segment> sideAtLooseEnd(const Scene& scene, Slot slot, End end)
{
    const Element& element = scene[slot];
    if (const auto* path = element.as<PathBody>(); path && !path->closed && !path->smooth) {
        const Polyline& points = path->points;
        const bool straight = path->sweeps.empty();
        return end == End::Start ? Segment{{points[0], points[1]}, straight ? 0 : path->sweeps.front()}.reversed()
                                 : Segment{{points.end()[-2], points.back()}, straight ? 0 : path->sweeps.back()};
    }
    const auto* line = element.as<LineBody>();
    if (!line || isConnector(element))
        return std::nullopt;
    const Line drawn =
        line->isSegment() ? line->ends : Line{scene.pointOfReference(slot, 0), scene.pointOfReference(slot, 1)};
    const Segment side{end == End::Start ? drawn.reversed() : drawn};
    const std::optional<Glue>& glue = line->glue(end);
    if (!glue)
        return side;
    // On a solid, it is an end's place along its line that stays true.
    const std::optional<Slot> target = jointTargetOf(scene, element, *glue, side.end());
    const bool isLoose =
        target && isPlainStroke(scene[*target]) && !isOnASolid(scene, element) && !isOnASolid(scene, scene[*target]);
    return isLoose || isOnlyAJoint(scene, element, *glue, side.end()) ? std::optional(side) : std::nullopt;
}

void placeEnd(Element& element, End end, Point point)
{
    if (element.as<LineBody>())
        element.edit<LineBody>().setEnd(end, point);
    else if (Polyline& points = element.edit<PathBody>().points; end == End::Start)
        points.front() = point;
    else
        points.back() = point;
}

bool isHeld(const Scene& scene, Slot line, End end)
{
    if (scene[line].as<LineBody>()->glue(end))
        return true;
    const std::optional<Segment> side = sideAtLooseEnd(scene, line, end);
    const auto holdsIt = [&](Slot other) {
        return other != line && mayFollow(scene[line], scene[other]) && isPlainStroke(scene[other]) &&
               contourOf(scene, other)->distanceTo(side->end()) <= touching;
    };
    return side && std::ranges::any_of(scene.unsortedIn(Rect::around(side->end(), touching)), holdsIt);
}

} // namespace nearside
