#include "core/formats/drawio/route_fitting.h"

#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/document/document_builder.h"
#include "core/formats/drawio/steering.h"
#include "core/scene/scene.h"

namespace nearside::drawio {
namespace {

constexpr double fitTolerance = 2.5;
/// Pinning one line can nudge another, so there are a few more rounds than any line has choices.
constexpr int mostFittingRounds = 8;

bool follows(std::span<const Point> drawn, std::span<const Point> wanted)
{
    constexpr int samples = 24;
    for (int i = 0; i <= samples; ++i) {
        const double fraction = 1.0 * i / samples;
        if (!stationAt(drawn, fraction).point.near(stationAt(wanted, fraction).point, fitTolerance))
            return false;
    }
    return true;
}

bool isLevelAndUpright(std::span<const Point> points)
{
    return std::ranges::adjacent_find(points, [](Point a, Point b) {
               return std::min(std::abs(a.x - b.x), std::abs(a.y - b.y)) > 1e-6;
           }) == points.end();
}

/// Our curves pass through their waypoints, so these lie on draw.io's: evenly spaced, and no more than it takes.
Polyline waypointsOnCurve(const Polyline& curve, std::size_t bends)
{
    constexpr std::size_t most = 200;
    Polyline points;
    for (const std::size_t perBend : {1, 2, 3, 4}) {
        const std::size_t spans = std::min(perBend * bends, most) + 1;
        points.clear();
        for (std::size_t i = 0; i <= spans; ++i) {
            const Point point = stationAt(curve, static_cast<double>(i) / static_cast<double>(spans)).point;
            points.push_back({roundToDecimals(point.x, 2), roundToDecimals(point.y, 2)});
        }
        if (follows(Path::smooth(points).flattened().front(), curve))
            break;
    }
    return {points.begin() + 1, points.end() - 1};
}

using EndGlue = std::array<std::optional<Glue>, 2>;

/// With a port at the place of each end that is glued in that way.
template <class Way>
EndGlue withPortsFor(EndGlue glue, const Polyline& points, const std::array<const Element*, 2>& targets)
{
    for (const int end : {0, 1})
        if (glue[end] && glue[end]->at<Way>())
            glue[end] = portAt(*targets[end], end == 0 ? points.front() : points.back());
    return glue;
}

} // namespace

RouteChoices choicesFor(const Track& track, const CellStyle& edge, bool hinted,
                        const std::array<const Element*, 2>& targets)
{
    const Polyline& points = track.points;
    const EndGlue pinned = withPortsFor<Glue::Floating>(track.glue, points, targets);
    const Polyline corners(points.begin() + 1, points.end() - 1);

    const bool isOnRow =
        std::ranges::any_of(track.glue, [](const auto& glue) { return glue && glue->template at<Glue::Row>(); });

    RouteChoices choices{points};
    const auto offer = [&](Route route, const auto& glue, const Polyline& waypoints) {
        const Routing routing{route, glue, waypoints};
        if (std::ranges::count(choices.routings, routing) == 0)
            choices.routings.push_back(routing);
    };
    auto floating = track.glue;
    for (const int end : {0, 1})
        if (floating[end] && edge.flag(ourFloatingKeys[end]))
            floating[end]->spot = Glue::Floating{};
    if (floating != track.glue && !isSquare(edge))
        offer(edge.flag("curved") ? Route::Curved : Route::Straight, floating, {});
    if (edge.flag("curved") && !corners.empty()) {
        choices.wanted = curveWithin(points).flattened().front();
        const Polyline waypoints = waypointsOnCurve(choices.wanted, corners.size());
        offer(Route::Curved, track.glue, {});
        offer(Route::Curved, track.glue, waypoints);
        offer(Route::Curved, pinned, waypoints);
        return choices;
    }
    if (isSquare(edge) && !edge.flag("curved") && isLevelAndUpright(points)) {
        offer(Route::Elbow, track.glue, {});
        if (hinted || (isOnRow && !corners.empty()))
            offer(Route::Elbow, track.glue, corners);
        offer(Route::Elbow, pinned, {});
        offer(Route::Elbow, pinned, corners.empty() ? Polyline{stationAt(points, 0.5).point} : corners);
    } else {
        if (isOnRow && hinted) // Ours leaves a row squarely by itself, and these may be just those bends.
            offer(Route::Straight, track.glue, {});
        offer(edge.flag("curved") ? Route::Curved : Route::Straight, track.glue, corners);
        offer(Route::Straight, track.glue, corners);
    }
    offer(Route::Straight, pinned, corners);
    // We may have taken a row's other side.
    offer(Route::Straight, withPortsFor<Glue::Row>(pinned, points, targets), corners);
    return choices;
}

void fitRoutes(std::vector<Element>& elements, const PageHeader& header,
               std::span<const std::pair<std::size_t, RouteChoices>> lines)
{
    if (std::ranges::all_of(lines, [](const auto& line) { return line.second.routings.size() == 1; }))
        return;
    DocumentBuilder draft;
    for (const Element& element : elements)
        draft.add(element);
    draft.endPage(header);
    Scene scene(std::move(draft.finish().document.pages.front()));

    std::vector<std::size_t> chosen(lines.size());
    for (int round = 0; round < mostFittingRounds; ++round) {
        Change change{scene.page().id};
        for (std::size_t i = 0; i < lines.size(); ++i) {
            stopIfCancelled();
            const auto& [index, choices] = lines[i];
            const Slot slot = *scene.page().elements.slotOf(elements[index].id);
            if (chosen[i] + 1 == choices.routings.size() || follows(scene.course(slot).points, choices.wanted))
                continue;
            Element tighter = scene[slot];
            tighter.edit<LineBody>().routing = elements[index].edit<LineBody>().routing = choices.routings[++chosen[i]];
            change.replace(scene[slot], std::move(tighter));
        }
        if (change.empty())
            break;
        scene.apply(change);
    }
}

} // namespace nearside::drawio
