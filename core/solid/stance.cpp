#include "core/solid/stance.h"

#include "core/geometry/line.h"
#include "core/solid/classify.h"
#include "core/solid/view.h"

#include <algorithm>

namespace nearside {
namespace {

constexpr std::size_t mostVerticesArranged = 60;

/// In the camera's view, where the solid is about 260 across.
constexpr double ampleClearance = 12;

/// The least distance from a drawn vertex to an edge that does not end in it.
double clearanceIn(const View& view)
{
    const std::vector<Point> drawn = view.project(view.solid().vertices());
    double least = ampleClearance;
    for (const Polyhedron::Edge& edge : view.solid().edges())
        for (int vertex = 0; vertex < std::ssize(drawn); ++vertex)
            if (vertex != edge.from && vertex != edge.to)
                least = std::min(least, Line{drawn[edge.from], drawn[edge.to]}.nearest(drawn[vertex]).distance);
    return least;
}

} // namespace

std::vector<int> textbookOrder(const Polyhedron& solid, Build build)
{
    for (Loop* ring : {&build.top, &build.base}) {
        if (ring->empty())
            continue;
        const auto first = std::ranges::min_element(build.base) - build.base.begin();
        std::ranges::rotate(*ring, ring->begin() + first);
        std::reverse(ring->begin() + 1, ring->end());
    }
    std::vector<int> order = build.base;
    order.insert(order.end(), build.top.begin(), build.top.end());
    order.insert(order.end(), build.apexes.begin(), build.apexes.end());

    std::vector<bool> isListed(solid.vertices().size());
    for (const int vertex : order)
        isListed[vertex] = true;
    const auto listed = std::ssize(order);
    for (int vertex = 0; vertex < std::ssize(isListed); ++vertex)
        if (!isListed[vertex])
            order.push_back(vertex);

    // The rest go up level by level, and round each level.
    const auto base = solid.pointsOf(build.base);
    const Vector3 up = areaVectorOf(base).unit();
    const Vector3 across = base[0] - centreOf(base);
    std::ranges::stable_sort(order.begin() + listed, order.end(), {}, [&](int vertex) {
        const Vector3 spoke = (solid.vertices()[vertex] - solid.centre()) / solid.radius();
        return std::pair{std::round(spoke.dot(up) * 1e3), std::atan2(spoke.dot(up.cross(across)), spoke.dot(across))};
    });
    return order;
}

Polyhedron reordered(const Polyhedron& solid, std::span<const int> order)
{
    std::vector<int> newIndex(order.size());
    for (int i = 0; i < std::ssize(order); ++i)
        newIndex[order[i]] = i;
    std::vector<Loop> loops = solid.loops();
    for (Loop& loop : loops) {
        for (int& vertex : loop)
            vertex = newIndex[vertex];
        std::ranges::rotate(loop, std::ranges::min_element(loop));
    }
    std::ranges::sort(loops);
    return {solid.pointsOf({order.begin(), order.end()}), std::move(loops)};
}

Rotation uprightRotation(const Polyhedron& solid)
{
    const auto& vertices = solid.vertices();
    const Vector3 right = (vertices[1] - vertices[0]).unit();
    const Vector3 down = (vertices[2] - vertices[0]).cross(right).unit();
    return down == Vector3{} ? Rotation{} : Rotation{right, down, right.cross(down)}.inverse();
}

Turn spunOnBase(const Polyhedron& solid, const Turn& turn, double halfTurns)
{
    const Rotation upright = uprightRotation(solid);
    const Rotation fromUpright = upright.inverse().then(Rotation::of(turn));
    const bool isUpsideDown = fromUpright.yAxis.y < 0;
    return upright.then(Rotation::about(Axis::Y, halfTurns * (isUpsideDown ? 180 : -180))).then(fromUpright).turn();
}

Viewpoint textbookViewpoint(const Polyhedron& solid)
{
    const Rotation upright = uprightRotation(solid);
    if (solid.vertices().size() > mostVerticesArranged)
        return {upright.then(Rotation::about(Axis::X, -20)).turn(), Projection::Orthographic};

    // The cabinet projection suits flat bases with few sides. It would make a round solid look lopsided.
    const Classification found = classify(solid);
    const bool isCabinet = found.build.base.size() <= 4 && found.kind != SolidKind::RegularIcosahedron &&
                           found.kind != SolidKind::Antiprism && found.kind != SolidKind::ConvexPolyhedron;
    const Projection projection = isCabinet ? Projection::Oblique : Projection::Orthographic;
    const Rotation tilt = Rotation::about(Axis::X, isCabinet ? 0 : -20);
    Viewpoint best{upright.turn(), projection};
    double mostClearance = 0;
    // A slighter spin would look like a slip of the pen.
    for (const int spin : {0, 12, -12, 16, -16, 20, -20, 24, -24, 28, -28, 32, -32, 36, -36, 8, -8}) {
        const Turn turn = upright.then(Rotation::about(Axis::Y, spin)).then(tilt).turn();
        if (const double clearance = clearanceIn(View(solid, turn, {projection})); clearance > mostClearance + 0.01) {
            best.turn = turn;
            mostClearance = clearance;
        }
    }
    return best;
}

} // namespace nearside
