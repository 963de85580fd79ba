#include "core/scene/snap_aids.h"

#include "core/document/coordinates.h"
#include "core/figure/outline.h"
#include "core/scene/contours.h"

namespace nearside {
namespace {

/// With more, some aid would be at work wherever the pointer went.
constexpr std::size_t mostAidGivers = 24;
constexpr std::size_t mostParallels = 6;
constexpr std::size_t mostSidesOfANeighbour = 256;

/// A connector lies wherever its shapes take it, so nothing is lined up with one.
bool givesAids(const Element& element)
{
    if (const auto* line = element.as<LineBody>()) {
        const auto floats = [&](End end) { return line->glue(end) && line->glue(end)->floats(); };
        return line->routing->route == Route::Straight && std::ranges::none_of(bothEnds, floats);
    }
    if (const auto* path = element.as<PathBody>())
        return !path->smooth && path->points.size() <= mostSidesOfANeighbour;
    if (const auto* construction = element.as<ConstructionBody>())
        return (plane::straights | plane::conics | plane::Sorts{plane::Sort::Point, plane::Sort::Polygon})
            .has(construction->sort);
    return element.as<ShapeBody>() != nullptr;
}

/// The few elements of the surroundings whose boxes are nearest. It searches outwards, and so stays quick in a crowd.
std::vector<Slot> neighboursOf(const SnapSearch& search)
{
    const Scene& scene = search.scene();
    const SnapOptions& options = search.options();
    if (options.surroundings.empty() || options.radius <= 0)
        return {};
    std::vector<Slot> found;
    constexpr int mostDoublings = 20; // By then it has passed any screen.
    for (int doublings = 0; doublings < mostDoublings; ++doublings) {
        const Rect area = Rect::around(search.point(), std::ldexp(options.radius, doublings));
        found = scene.unsortedIn(area.intersected(options.surroundings));
        if (found.size() >= 2 * mostAidGivers || area.encloses(options.surroundings))
            break;
    }
    std::vector<std::pair<double, Slot>> byDistance;
    for (const Slot slot : found) {
        const Rect box = scene.reach(slot);
        const Point point = search.point();
        if (givesAids(scene[slot]) && !options.ignores(slot))
            byDistance.emplace_back(
                point.distanceTo({std::clamp(point.x, box.left, box.right), std::clamp(point.y, box.top, box.bottom)}),
                slot);
    }
    found.resize(std::min(byDistance.size(), mostAidGivers));
    std::ranges::partial_sort(byDistance, byDistance.begin() + std::ssize(found));
    std::ranges::copy(byDistance | std::views::values | std::views::take(found.size()), found.begin());
    return found;
}

/// True if a half turn about the middle of its box leaves its corners where they were.
bool isSymmetric(const Contour& closed)
{
    const std::vector<Segment>& sides = closed.segments;
    const Point centre = closed.bounds().centre();
    const std::size_t half = sides.size() / 2;
    for (std::size_t i = 0; i < half; ++i)
        if (!Line{sides[i].start(), sides[i + half].start()}.pointAt(0.5).near(centre, touching))
            return false;
    return sides.size() % 2 == 0;
}

class AidFinder {
public:
    explicit AidFinder(SnapSearch& search) : search_(search), options_(search.options()), point_(search.point()) {}

    std::vector<Aid> find()
    {
        for (const Slot slot : neighboursOf(search_))
            addNeighbour(slot);
        for (const Segment& anchor : options_.anchors) {
            add({AidKind::Extension, anchor.locus(), anchor.start()});
            addAlignments(anchor.start());
        }
        if (options_.origin)
            addDirections(*options_.origin);
        if (!options_.intoShapes)
            addGuides(search_.scene().page().header.guides);
        std::ranges::stable_sort(aids_, {}, [&](const Aid& aid) {
            return std::tuple(aid.kind, aid.locus.distanceTo(point_), aid.from.distanceTo(point_));
        });
        return std::move(aids_);
    }

private:
    void add(const Aid& aid)
    {
        if ((!aid.locus.isCircle() || aid.locus.radius > 0) && aid.locus.distanceTo(point_) <= options_.radius * 0.75)
            aids_.push_back(aid);
    }

    void addNeighbour(Slot slot)
    {
        const Element& element = search_.scene()[slot];
        if (const auto* constructed = std::get_if<Constructed>(&search_.scene().resolved(slot)))
            return addConstruction(slot, constructed->value);
        const std::optional<Contour> contour = contourOf(search_.scene(), slot);
        if (const Frame* frame = element.frame(); frame && !isFreeText(element))
            addCentre(frame->centre(), Glue{element.id, Glue::Port{{0.5, 0.5}}});
        else if (contour && contour->closed && isSymmetric(*contour))
            addCentre(tidied(contour->bounds().centre()), Glue{element.id, Glue::Port{{0.5, 0.5}}});
        for (const Segment& side : contour ? contour->segments : std::vector<Segment>{}) {
            sides_.push_back(side);
            addAlignments(side.start());
            addAlignments(side.end());
            if (!side.isStraight() && !element.frame())
                addCentre(tidied(side.centre()), std::nullopt);
            addExtension(side);
        }
    }

    void addConstruction(Slot slot, const plane::Value& value)
    {
        if (const Point* point = value.as<Point>()) {
            addAlignments(plane::toPage(*point));
        } else if (const Arc* conic = value.as<Arc>()) {
            addCentre(plane::toPage(conic->centre), std::nullopt);
        } else {
            for (const Segment& side : segmentsOf(search_.scene(), slot)) {
                sides_.push_back(side);
                addExtension(side);
            }
        }
    }

    void addExtension(const Segment& side)
    {
        if (const double t = side.fractionAt(point_); side.isStraight() && side.length() > 0 && (t < 0 || t > 1))
            add({AidKind::Extension, side.locus(), t < 0 ? side.start() : side.end()});
    }

    void addCentre(Point centre, std::optional<Glue> glue)
    {
        search_.offer(SnapKind::Centre, centre, std::move(glue));
        addAlignments(centre);
    }

    void addAlignments(Point other)
    {
        // Level and plumb do this for the origin, and give way to a short line that slants.
        if (other != options_.origin)
            for (const Vector axis : {Vector{1, 0}, Vector{0, 1}})
                add({AidKind::Aligned, Locus::line(other, axis), other});
    }

    void addGuides(const RulerGuides& guides)
    {
        for (const double x : guides.upright)
            add({AidKind::Guide, Locus::line({x, 0}, {0, 1}), {x, 0}});
        for (const double y : guides.level)
            add({AidKind::Guide, Locus::line({0, y}, {1, 0}), {0, y}});
    }

    void addDirections(Point origin)
    {
        addDirection(AidKind::Level, {1, 0});
        addDirection(AidKind::Plumb, {0, 1});
        for (const Vector direction : options_.directions)
            addDirection(AidKind::Extension, direction);
        for (const Segment& side : search_.edgesWithTrueAngles()) {
            addPerpendicular(side);
            for (const Point touch : side.locus().tangentPointsFrom(origin))
                addDirection(AidKind::Tangent, touch - origin);
        }

        std::ranges::copy(options_.anchors, std::back_inserter(sides_));
        std::ranges::sort(sides_, {}, [&](const Segment& side) { return side.nearest(point_).distance; });
        for (std::size_t i = 0; i < sides_.size(); ++i) {
            const Segment& side = sides_[i];
            if (const Nearest start = side.nearest(origin); start.distance <= touching) {
                addPerpendicular(side);
                addDirection(side.isStraight() ? AidKind::Extension : AidKind::Tangent, side.directionAt(start.t));
            } else if (side.isStraight() && i < mostParallels) {
                addDirection(AidKind::Parallel, side.chord.vector(), side.chord);
            }
        }
    }

    void addPerpendicular(const Segment& side)
    {
        if (side.isStraight())
            addDirection(AidKind::Perpendicular, side.chord.vector().perpendicular(), side.chord);
        else
            addDirection(AidKind::Perpendicular, side.centre() - *options_.origin);
    }

    void addDirection(AidKind kind, Vector direction, std::optional<Line> source = {})
    {
        // Close to the origin, every direction is within reach.
        constexpr double widestSine = 0.15;
        const Vector pointed = (point_ - *options_.origin).unit();
        if (direction != Vector{} && pointed != Vector{} && std::abs(pointed.cross(direction.unit())) < widestSine)
            add({kind, Locus::line(*options_.origin, direction), *options_.origin, source});
    }

    SnapSearch& search_;
    const SnapOptions& options_;
    Point point_;
    std::vector<Segment> sides_;
    std::vector<Aid> aids_;
};

} // namespace

std::vector<Aid> findAids(SnapSearch& search)
{
    return AidFinder(search).find();
}

} // namespace nearside
