#include "core/constructing/enclosure.h"

#include "core/constructing/sites.h"
#include "core/plane/values.h"
#include "core/scene/contours.h"

#include <deque>
#include <map>

namespace nearside {
namespace {

/// On the page. Where a line touches a circle, rounding moves the point far more than where they cross.
constexpr double sameNode = 1e-3;

/// Segments cut wherever they meet, as a graph. Each piece is two edges, one each way, at an even index and the next.
class Arrangement {
public:
    explicit Arrangement(std::span<const Segment> segments)
    {
        for (const Segment& segment : segments) {
            std::vector<double> cuts{0, 1};
            for (const Segment& other : segments) {
                std::vector<Point> meetings = segment.crossings(other);
                std::ranges::copy(other.chord.points(), std::back_inserter(meetings));
                for (const Point meeting : meetings)
                    if (const Nearest nearest = segment.nearest(meeting); nearest.distance <= sameNode)
                        cuts.push_back(nearest.t);
            }
            std::ranges::sort(cuts);
            for (std::size_t i = 1; i < cuts.size(); ++i)
                addPiece(segment.part(cuts[i - 1], cuts[i]));
        }
        for (std::vector<std::size_t>& leaving : leaving_)
            std::ranges::sort(leaving, {}, [&](std::size_t edge) { return bearingOf(edges_[edge].segment); });
    }

    /// The outline of each face, without the lines that only stick into it.
    [[nodiscard]] std::vector<Contour> faces() const
    {
        std::vector<Contour> outlines;
        std::vector<bool> walked(edges_.size());
        for (std::size_t first = 0; first < edges_.size(); ++first) {
            std::deque<std::size_t> walk;
            for (std::size_t edge = first; !walked[edge]; edge = following(edge)) {
                walked[edge] = true;
                if (!walk.empty() && walk.back() == (edge ^ 1))
                    walk.pop_back();
                else
                    walk.push_back(edge);
            }
            for (; walk.size() > 1 && walk.front() == (walk.back() ^ 1); walk.pop_back())
                walk.pop_front();
            if (!walk.empty())
                outlines.push_back({.closed = true});
            for (const std::size_t edge : walk)
                outlines.back().segments.push_back(edges_[edge].segment);
        }
        return outlines;
    }

private:
    struct Edge {
        Segment segment;
        std::size_t to = 0;
    };

    /// Taken a little way along, which tells an arc from its tangent.
    static double bearingOf(const Segment& segment)
    {
        return (segment.pointAt(std::min(0.5, 0.1 / segment.length())) - segment.start()).degrees();
    }

    [[nodiscard]] std::size_t following(std::size_t edge) const
    {
        const std::vector<std::size_t>& leaving = leaving_[edges_[edge].to];
        const auto next = std::ranges::find(leaving, edge ^ 1) + 1;
        return next == leaving.end() ? leaving.front() : *next;
    }

    std::size_t nodeAt(Point point)
    {
        const auto last = nodes_.upper_bound({point.x + sameNode, 0});
        const auto near = std::find_if(nodes_.lower_bound({point.x - sameNode, 0}), last,
                                       [&](const auto& node) { return node.first.near(point, sameNode); });
        if (near != last)
            return near->second;
        leaving_.emplace_back();
        return nodes_[point] = leaving_.size() - 1;
    }

    void addPiece(const Segment& piece)
    {
        const std::size_t from = nodeAt(piece.start());
        const std::size_t to = nodeAt(piece.end());
        const auto isSame = [&](std::size_t edge) {
            return edges_[edge].to == to && edges_[edge].segment.near(piece.pointAt(0.5), sameNode);
        };
        if (from == to || std::ranges::any_of(leaving_[from], isSame))
            return;
        leaving_[from].push_back(edges_.size());
        edges_.push_back({piece, to});
        leaving_[to].push_back(edges_.size());
        edges_.push_back({piece.reversed(), from});
    }

    std::map<Point, std::size_t> nodes_;
    std::vector<std::vector<std::size_t>> leaving_; ///< By node, its edges in order round it.
    std::vector<Edge> edges_;
};

/// The exact segments of what can be built on, on the page.
std::vector<Segment> boundariesIn(const Scene& scene, const Rect& area)
{
    constexpr std::size_t mostElements = 1000;
    constexpr std::size_t mostSegments = 200; // Every pair of them is tried.
    std::vector<Segment> segments;
    for (const Slot slot : scene.unsortedIfFew(area, mostElements)) {
        const plane::Value value = scene.valueAt({scene[slot].id});
        const bool isExact = value.as<Arc>() ? plane::isCircular(*value.as<Arc>()) : !value.as<plane::Curve>();
        if (value.exists() && plane::paths.has(value.sort) && isExact)
            std::ranges::copy(segmentsOf(scene, slot), std::back_inserter(segments));
    }
    return segments.size() <= mostSegments ? segments : std::vector<Segment>{};
}

/// True if the second only carries on the line or the circle of the first.
bool carriesOn(const Segment& first, const Segment& second)
{
    return first.isStraight() == second.isStraight() && first.locus().distanceTo(second.pointAt(0.5)) <= sameNode &&
           first.locus().distanceTo(second.end()) <= sameNode && first.directionAt(1).dot(second.directionAt(0)) > 0;
}

std::vector<Operand> operandsRound(const Scene& scene, const std::vector<Segment>& sides)
{
    constexpr double reach = 0.5;
    std::vector<Operand> operands;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const bool isCorner = !carriesOn(sides[(i + sides.size() - 1) % sides.size()], sides[i]);
        const bool isWholeCircle = i + 1 == sides.size() && operands.empty() && !isCorner;
        if (isCorner) {
            const std::optional<Site> corner = siteAt({scene, sides[i].start(), reach});
            if (!corner || !corner->standsOut())
                return {};
            operands.push_back(corner->point);
        }
        if (sides[i].isStraight() || !(isCorner || isWholeCircle))
            continue;
        const Pointed middle(scene, sides[i].pointAt(0.5), reach);
        const auto conic =
            std::ranges::find_if(middle.strokes, [](const Operand& stroke) { return stroke.value.as<Arc>(); });
        if (conic == middle.strokes.end())
            return {};
        operands.push_back(*conic);
    }
    return operands;
}

} // namespace

std::vector<Operand> enclosureOf(const Pointed& pointed, const Rect& area)
{
    std::vector<Contour> faces = Arrangement(boundariesIn(pointed.scene, area)).faces();
    std::erase_if(faces, [&](const Contour& face) { return !face.path().encloses(plane::toPage(pointed.at)); });
    if (faces.empty())
        return {};
    const auto size = [](const Contour& face) { return std::abs(plane::signedAreaOf(face)); };
    return operandsRound(pointed.scene, std::ranges::min_element(faces, {}, size)->segments);
}

} // namespace nearside
