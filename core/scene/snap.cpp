#include "core/scene/snap.h"

#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/figure/solid_figure.h"
#include "core/scene/pick.h"

namespace nearside {
namespace {

/// Crossings are sought among so many of the nearest elements, and of their segments.
constexpr std::size_t mostElements = 16;
constexpr std::size_t mostSegments = 64;
/// Enough that a glued end is drawn where it was dropped, and few enough to read in a diff.
constexpr int fractionDecimals = 6;

class SnapSearch {
public:
    SnapSearch(const Scene& scene, Point point, const SnapOptions& options)
        : scene_(scene), point_(point), options_(options), best_{point}
    {}

    Snap run()
    {
        const std::vector<Hit> hits =
            ranked(hitsAt(scene_, point_, options_.radius, options_.ignores, ClearPixels::Hit));
        for (const Hit& hit : hits | std::views::take(mostElements)) {
            switch (scene_[hit.slot].kind()) {
            case Kind::Line: offerLine(hit.slot); break;
            case Kind::Path: offerPath(scene_[hit.slot]); break;
            case Kind::Solid: offerSolid(scene_[hit.slot]); break;
            default: offerShape(scene_[hit.slot], hit.onStroke || hit.label); break;
            }
        }
        if (options_.intoShapes && hits.empty())
            offerHollowShape();
        offerCrossings();
        if (best_.kind == SnapKind::None && options_.grid > 0)
            best_ = {snapToGrid(point_, options_.grid), SnapKind::Grid};
        return best_;
    }

private:
    struct Segment {
        Line line;
        const Element* owner;
    };

    void offer(SnapKind kind, Point point, std::optional<Glue> glue = {})
    {
        const auto rank = [&](SnapKind of, Point at) { return std::pair(of, at.distanceTo(point_)); };
        if (point.near(point_, options_.radius) && rank(kind, point) < rank(best_.kind, best_.point))
            best_ = {point, kind, std::move(glue)};
    }

    void noteSegments(std::span<const Point> polyline, const Element* owner)
    {
        for (std::size_t i = 1; i < polyline.size() && segments_.size() < mostSegments; ++i)
            if (const Line line{polyline[i - 1], polyline[i]}; line.near(point_, options_.radius))
                segments_.push_back({line, owner});
    }

    void offerAlong(SnapKind kind, Point point, const Polyline& track, const Element& owner)
    {
        if (point.near(point_, options_.radius))
            offer(kind, point, Glue{owner.id, Glue::Along{nearestStation(track, point).fraction}});
    }

    void offerAnywhereAlong(const Polyline& track, const Element& owner)
    {
        const double fraction = roundToDecimals(nearestStation(track, point_).fraction, fractionDecimals);
        offer(SnapKind::OnLine, stationAt(track, fraction).point, Glue{owner.id, Glue::Along{fraction}});
        noteSegments(track, &owner);
    }

    /// Where an end is held by a shape or a solid, it is that which is worth gluing to.
    void offerEnd(const Element& line, End end, Point point)
    {
        const auto& glue = line.as<LineBody>()->glue(end);
        const Element* holder = glue ? scene_.page().elements.find(glue->element) : nullptr;
        const Glue onLine{line.id, Glue::Along{end == End::Start ? 0.0 : 1.0}};
        const auto isHere = [&](Point port) { return holder->frame()->at(port).near(point, 1e-6); };
        if (!holder || !holder->frame())
            offer(SnapKind::Endpoint, point, onLine);
        else if (!options_.intoShapes && std::ranges::none_of(portsOf(*holder), isHere))
            offer(SnapKind::Endpoint, point, std::holds_alternative<Glue::Floating>(glue->place) ? onLine : *glue);
    }

    /// True if a line within reach passes over `shape` and is not glued to it, so that the shape is a mere backdrop.
    [[nodiscard]] bool isUnderALine(const Element& shape) const
    {
        return std::ranges::any_of(lines_, [&](const LineBody* line) {
            return std::ranges::none_of(
                bothEnds, [&](End end) { return line->glue(end) && line->glue(end)->element == shape.id; });
        });
    }

    void offerLine(Slot slot)
    {
        const Element& element = scene_[slot];
        const Polyline track = scene_.course(slot).points;
        lines_.push_back(element.as<LineBody>());
        offerEnd(element, End::Start, track.front());
        offerEnd(element, End::Finish, track.back());
        offer(SnapKind::Midpoint, stationAt(track, 0.5).point, Glue{element.id, Glue::Along{0.5}});
        offerAnywhereAlong(track, element);
    }

    void offerPath(const Element& element)
    {
        const PathBody& path = *element.as<PathBody>();
        const Polyline track = outlineOf(element).flattened().front();
        if (path.smooth && !path.closed) {
            offerAlong(SnapKind::Endpoint, track.front(), track, element);
            offerAlong(SnapKind::Endpoint, track.back(), track, element);
        }
        if (!path.smooth) {
            const auto distance = [this](Point point) { return point.distanceTo(point_); };
            Polyline middles(path.points.size() - (path.closed ? 0 : 1));
            for (std::size_t i = 0; i < middles.size(); ++i)
                middles[i] = Line{path.points[i], path.points[(i + 1) % path.points.size()]}.pointAt(0.5);
            offerAlong(SnapKind::Endpoint, std::ranges::min(path.points, {}, distance), track, element);
            offerAlong(SnapKind::Midpoint, std::ranges::min(middles, {}, distance), track, element);
        }
        if (options_.intoShapes && path.closed && !isUnderALine(element))
            offer(SnapKind::Shape, point_, Glue{element.id});
        offerAnywhereAlong(track, element);
    }

    void offerSolid(const Element& element)
    {
        const SolidBody& solid = *element.as<SolidBody>();
        const auto offerAt = [&](SnapKind kind, const SolidPoint& place) {
            offer(kind, pagePointOf(solid, place), Glue{element.id, place});
        };
        for (const DrawnEdge& edge : drawnEdgesOf(solid)) {
            if (!edge.line.near(point_, options_.radius))
                continue;
            offerAt(SnapKind::Endpoint, {edge.from, edge.from});
            offerAt(SnapKind::Endpoint, {edge.to, edge.to});
            offerAt(SnapKind::Midpoint, {edge.from, edge.to, 0.5});
            SolidPoint place = solidPointAt(solid, edge, edge.line.nearest(point_).t);
            place.t = roundToDecimals(place.t, fractionDecimals);
            offerAt(SnapKind::OnLine, place);
            // Two edges that cross only in the drawing make no point of the solid, so they share an owner.
            noteSegments(edge.line.points(), &element);
        }
        if (options_.intoShapes && best_.kind == SnapKind::None)
            offer(SnapKind::Shape, point_, Glue{element.id});
    }

    void offerShape(const Element& element, bool onEdgeOrLabel)
    {
        const Frame& frame = *element.frame();
        for (const Point port : portsOf(element))
            offer(SnapKind::Port, frame.at(port), Glue{element.id, Glue::Port{port}});
        if (options_.intoShapes) {
            if (onEdgeOrLabel || (!isContainer(element) && !isUnderALine(element)))
                offer(SnapKind::Shape, point_, Glue{element.id});
            return;
        }
        if (isFreeText(element))
            return;
        for (const Polyline& figure : outlineOf(element).flattened()) {
            const Point exact = frame.fractionOf(nearestStation(figure, point_).point);
            const Point port{roundToDecimals(exact.x, fractionDecimals), roundToDecimals(exact.y, fractionDecimals)};
            offer(SnapKind::OnLine, frame.at(port), Glue{element.id, Glue::Port{port}});
            noteSegments(figure, &element);
        }
    }

    /// A click passes through an unfilled shape, but a connector is dropped into it.
    void offerHollowShape()
    {
        const std::vector<Slot> candidates = scene_.elementsIn(Rect::around(point_, 0));
        for (const Slot slot : candidates | std::views::reverse) {
            const Element& element = scene_[slot];
            if (element.kind() == Kind::Shape && !options_.ignores(slot) && outlineOf(element).encloses(point_)) {
                offerShape(element, false);
                return;
            }
        }
    }

    void offerCrossings()
    {
        for (std::size_t i = 0; i < segments_.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                if (const auto t = segments_[i].line.crossing(segments_[j].line);
                    t && segments_[i].owner != segments_[j].owner)
                    offerCrossing(segments_[i].line.pointAt(*t));
    }

    /// Diagonals often cross at their midpoints, and an end that is dropped there should follow them.
    void offerCrossing(Point point)
    {
        const bool atMidpoint = best_.kind <= SnapKind::Midpoint && best_.point.near(point, 1e-6);
        offer(SnapKind::Intersection, atMidpoint ? best_.point : point, atMidpoint ? best_.glue : std::nullopt);
    }

    const Scene& scene_;
    Point point_;
    const SnapOptions& options_;
    Snap best_;
    std::vector<Segment> segments_;
    std::vector<const LineBody*> lines_;
};

} // namespace

Snap snapPoint(const Scene& scene, Point point, const SnapOptions& options)
{
    return SnapSearch(scene, point, options).run();
}

Point snapToGrid(Point point, double spacing)
{
    return {std::round(point.x / spacing) * spacing, std::round(point.y / spacing) * spacing};
}

} // namespace nearside
