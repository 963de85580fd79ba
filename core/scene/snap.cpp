#include "core/scene/snap.h"

#include "core/document/coordinates.h"
#include "core/scene/kinds/construction.h"
#include "core/scene/kinds/dimension.h"
#include "core/scene/kinds/image.h"
#include "core/scene/kinds/line.h"
#include "core/scene/kinds/path.h"
#include "core/scene/kinds/sequence.h"
#include "core/scene/kinds/shape.h"
#include "core/scene/kinds/solid.h"
#include "core/scene/kinds/table.h"
#include "core/scene/snap_aids.h"

namespace nearside {
namespace {

/// A click passes through an unfilled shape, but a connector is dropped into it.
void offerHollowShape(SnapSearch& search)
{
    const std::vector<Slot> candidates = search.scene().elementsIn(Rect::around(search.point(), 0));
    for (const Slot slot : candidates | std::views::reverse) {
        if (search.scene()[slot].kind() == Kind::Shape && !search.options().ignores(slot) &&
            search.scene().outline(slot).encloses(search.point())) {
            search.offerFramed(slot, false);
            return;
        }
    }
}

void offerWhatIsDrawn(SnapSearch& search)
{
    constexpr std::size_t mostElements = 16;
    const Scene& scene = search.scene();
    const SnapOptions& options = search.options();
    std::vector<Hit> hits = ranked(hitsAt(scene, search.point(), options.radius, options.ignores, ClearPixels::Hit));
    std::erase_if(hits, [&](const Hit& hit) { // Such a line only steers a layout.
        return scene[hit.slot].kind() == Kind::Line && scene[hit.slot].style->opacity == 0;
    });
    for (const Hit& hit : hits | std::views::take(mostElements))
        scene[hit.slot].visit([&](const auto& body) { kinds::offerSnaps(search, body, hit); });
    if (options.intoShapes && hits.empty())
        offerHollowShape(search);
    search.offerCrossings();
}

bool leavesOrigin(const Aid& aid)
{
    return aid.kind <= AidKind::Parallel;
}

std::vector<Aid> gridLinesNear(const SnapSearch& search)
{
    std::vector<Aid> aids;
    if (search.options().grid)
        for (const GridLine& line : search.scene().page().header.grid.linesNear(search.point()))
            aids.push_back({AidKind::Grid, Locus::line(line.through, line.direction), line.through});
    std::ranges::sort(aids, {}, [&](const Aid& aid) { return aid.locus.distanceTo(search.point()); });
    return aids;
}

/// Where the two cross nearest to the pointer, if that is within reach. A grid reaches as far as its next line.
std::optional<Point> meetingOf(const SnapSearch& search, const Locus& locus, const Aid& aid)
{
    const SnapOptions& options = search.options();
    const double reach =
        std::max(options.radius * 1.25, aid.kind == AidKind::Grid ? search.scene().page().header.grid.spacing : 0);
    std::vector<Point> points = locus.crossings(aid.locus);
    std::erase_if(points, [&](Point point) {
        return !point.near(search.point(), reach) || (options.origin && point.near(*options.origin, touching));
    });
    if (points.empty())
        return std::nullopt;
    return tidied(std::ranges::min(points, {}, [&](Point point) { return point.distanceTo(search.point()); }));
}

Snap onEdgeAt(const SnapSearch::Edge& edge, Point point, std::vector<Aid> aids = {})
{
    return {point, SnapKind::OnLine, edge.glueAt ? std::optional(edge.glueAt(point)) : std::nullopt, edge.segment,
            std::move(aids)};
}

/// Where the best of `aids` that meets an edge does so.
std::optional<Snap> whereAnAidMeetsAnEdge(const SnapSearch& search, std::span<const Aid> aids)
{
    for (const Aid& aid : aids) {
        std::optional<Snap> best;
        for (const SnapSearch::Edge& edge : search.edges()) {
            if (edge.owner->kind() == Kind::Solid && aid.kind != AidKind::Held)
                continue;
            const std::optional<Point> point = meetingOf(search, edge.segment.locus(), aid);
            if (point && edge.segment.near(*point, touching) &&
                (!best || point->distanceTo(search.point()) < best->point.distanceTo(search.point())))
                best = onEdgeAt(edge, *point, {aid});
        }
        if (best)
            return best;
    }
    return std::nullopt;
}

/// On the nearest edge, at a round distance from its start. A solid's edge has no true length to round.
Snap alongAnEdge(const SnapSearch& search)
{
    const auto distance = [&](const SnapSearch::Edge& edge) { return edge.segment.nearest(search.point()).distance; };
    const SnapSearch::Edge& edge = *std::ranges::min_element(search.edges(), {}, distance);
    const double length = edge.segment.length();
    double t = edge.segment.nearest(search.point()).t;
    if (length > 0 && edge.owner->kind() != Kind::Solid)
        t = std::min(search.options().rounded(t * length) / length, 1.0);
    return onEdgeAt(edge, tidied(edge.segment.pointAt(t)));
}

/// On `aid`: where the best of `others` crosses it, or else at a round distance from where it comes from.
Snap alongAnAid(const SnapSearch& search, const Aid& aid, std::span<const Aid> others)
{
    for (const Aid& other : others)
        if (const std::optional<Point> point = meetingOf(search, aid.locus, other))
            return {.point = *point, .kind = SnapKind::OnAid, .aids = {aid, other}};
    const Vector direction = aid.locus.direction;
    const Point point = aid.locus.isCircle()
                            ? aid.locus.nearestTo(search.point())
                            : aid.from + direction * search.options().rounded(direction.dot(search.point() - aid.from));
    return {.point = tidied(point), .kind = SnapKind::OnAid, .aids = {aid}};
}

Snap withItsEdge(const SnapSearch& search, Snap place)
{
    for (const SnapSearch::Edge& edge : search.edges())
        if ((place.kind == SnapKind::Midpoint || place.kind == SnapKind::Port) &&
            edge.segment.near(place.point, touching))
            place.edge = edge.segment;
    return place;
}

Snap heldSnap(const SnapSearch& search, std::span<const Aid> aids)
{
    const Locus& locus = *search.options().held;
    const Aid held{AidKind::Held, locus, locus.point};
    Snap snap = search.best();
    if (snap.kind == SnapKind::None)
        return whereAnAidMeetsAnEdge(search, {&held, 1}).value_or(alongAnAid(search, held, aids));
    snap.aids = {held};
    return snap;
}

} // namespace

Snap snapPoint(const Scene& scene, Point point, const SnapOptions& options)
{
    SnapSearch search(scene, options.held ? options.held->nearestTo(point) : point, options);
    offerWhatIsDrawn(search);
    std::vector<Aid> aids = findAids(search);
    std::ranges::copy(gridLinesNear(search), std::back_inserter(aids));
    if (options.held)
        return heldSnap(search, aids);

    const Snap& place = search.best();
    const std::optional<Snap> meeting = whereAnAidMeetsAnEdge(search, aids);
    if (place.kind != SnapKind::None) {
        // A plumb line must be able to end just beside the middle of a wall.
        const bool givesWay = meeting && leavesOrigin(meeting->aids.front()) && place.kind != SnapKind::Endpoint &&
                              !meeting->point.near(place.point, touching) &&
                              (meeting->aids.front().kind == AidKind::Tangent ||
                               meeting->point.distanceTo(point) < place.point.distanceTo(point));
        return givesWay ? *meeting : withItsEdge(search, place);
    }
    if (!search.edges().empty())
        return meeting ? *meeting : alongAnEdge(search);

    const Point onGrid = scene.page().header.grid.snapped(point);
    const auto beatsTheGrid = [&](const Aid& aid) {
        return aid.kind != AidKind::Grid && (!options.grid || aid.kind <= AidKind::Plumb ||
                                             aid.locus.distanceTo(point) < onGrid.distanceTo(point) / 2);
    };
    if (const auto aid = std::ranges::find_if(aids, beatsTheGrid); aid != aids.end())
        return alongAnAid(search, *aid, {aid + 1, aids.end()});
    return options.grid ? Snap{onGrid, SnapKind::Grid} : Snap{point};
}

} // namespace nearside
