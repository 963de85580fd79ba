#include "tests/benchmarks/layouts/quality.h"

#include "core/figure/outline.h"
#include "core/scene/spatial_index.h"

#include <random>

namespace nearside::bench {
namespace {

constexpr double nearSharedEnd = 10;

bool isNode(const Element& element)
{
    return element.frame() && !isContainer(element) && element.extras->textRole != TextRole::Title;
}

bool isVisibleEdge(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && line->glue(End::Start) && line->glue(End::Finish) && element.style->opacity > 0;
}

struct DrawnEdge {
    const LineBody* line;
    Polyline points;

    [[nodiscard]] bool endsOn(const Id& node) const
    {
        return line->glue(End::Start)->element == node || line->glue(End::Finish)->element == node;
    }
    [[nodiscard]] bool isAtEndSharedWith(const DrawnEdge& other, Point point) const
    {
        return (other.endsOn(line->glue(End::Start)->element) && point.near(points.front(), nearSharedEnd)) ||
               (other.endsOn(line->glue(End::Finish)->element) && point.near(points.back(), nearSharedEnd));
    }
};

bool edgesCross(const DrawnEdge& a, const DrawnEdge& b)
{
    for (std::size_t i = 1; i < a.points.size(); ++i) {
        const Line side{a.points[i - 1], a.points[i]};
        for (std::size_t j = 1; j < b.points.size(); ++j) {
            const Line other{b.points[j - 1], b.points[j]};
            const auto t = side.bounds().intersects(other.bounds()) ? side.crossing(other) : std::nullopt;
            if (t && !a.isAtEndSharedWith(b, side.pointAt(*t)) && !b.isAtEndSharedWith(a, side.pointAt(*t)))
                return true;
        }
    }
    return false;
}

bool runsThrough(const Polyline& points, const Rect& box)
{
    return std::ranges::adjacent_find(
               points, [&](Point from, Point to) { return Line{from, to}.spanIn(box).has_value(); }) != points.end();
}

} // namespace

std::size_t crossingsIn(const Scene& scene)
{
    std::vector<DrawnEdge> edges;
    for (const Slot slot : scene.page().elements.usedSlots())
        if (isVisibleEdge(scene[slot]))
            edges.push_back({scene[slot].as<LineBody>(), scene.course(slot).points});
    const SpatialIndex index(static_cast<Slot>(edges.size()),
                             [&](Slot edge) { return Rect::bounding(edges[edge].points); });
    std::size_t crossings = 0;
    for (Slot edge = 0; edge < edges.size(); ++edge)
        for (const Slot other : index.meeting(index.areaOf(edge)))
            crossings += other > edge && edgesCross(edges[edge], edges[other]) ? 1 : 0;
    return crossings;
}

double areaRatioOf(const Scene& scene)
{
    Rect whole;
    double ofNodes = 0;
    for (const Slot slot : scene.page().elements.usedSlots()) {
        const Rect box = scene.box(slot);
        whole = whole.united(box);
        for (const PlacedText& text : scene.figure(slot).texts)
            whole = whole.united(text.toPage(text.box));
        ofNodes += isNode(scene[slot]) ? box.width() * box.height() : 0;
    }
    return whole.width() * whole.height() / ofNodes;
}

std::vector<std::string> layoutFaultsIn(const Scene& scene)
{
    std::vector<std::string> faults;
    for (const Slot slot : scene.page().elements.usedSlots()) {
        if (!scene[slot].frame())
            continue;
        const Rect box = scene.box(slot);
        for (const Slot other : scene.unsortedIn(box)) {
            const Element& element = scene[other];
            if (isVisibleEdge(element) && isNode(scene[slot]) && scene[slot].style->opacity > 0) {
                const DrawnEdge edge{element.as<LineBody>(), scene.course(other).points};
                if (!edge.endsOn(scene[slot].id) && runsThrough(edge.points, box.grown(-1)))
                    faults.push_back(element.id + " runs through " + scene[slot].id);
            } else if (element.frame() && other > slot && scene.box(other).intersects(box.grown(-0.5)) &&
                       !(isContainer(element) && scene.box(other).encloses(box)) &&
                       !(isContainer(scene[slot]) && box.encloses(scene.box(other)))) {
                faults.push_back(element.id + " overlaps " + scene[slot].id);
            }
        }
    }
    return faults;
}

std::string randomLayeredDot(std::size_t count)
{
    std::mt19937_64 random(14);
    const auto width = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    std::string text = "digraph {\n";
    const auto addEdgeTo = [&](std::size_t node) {
        const std::size_t above = (node / width - 1) * width + random() % width;
        text += "  n" + std::to_string(above) + " -> n" + std::to_string(node) + ";\n";
    };
    for (std::size_t node = 0; node < count; ++node)
        text += "  n" + std::to_string(node) + ";\n";
    for (std::size_t node = width; node < count; ++node)
        addEdgeTo(node);
    for (std::size_t edges = count - width; count > width && 2 * edges < 3 * count; ++edges)
        addEdgeTo(width + random() % (count - width));
    return text + "}\n";
}

} // namespace nearside::bench
