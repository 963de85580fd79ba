#include "core/edit/solids.h"

#include "core/edit/manipulation.h"
#include "core/solid/hull.h"

namespace nearside {
namespace {

/// Lines that are glued to lines may form a ring.
constexpr int mostLinesFollowed = 4;

struct PlaceInSolid {
    const SolidBody* solid = nullptr;
    Point3 point;
};

/// The point of space that is drawn at `fraction` of a line.
std::optional<PlaceInSolid> placeInSolidAlong(const Page& page, const LineBody& line, double fraction, int linesLeft)
{
    const auto placeOf = [&](End end) -> std::optional<PlaceInSolid> {
        const auto& glue = line.glue(end);
        const Element* holder = glue ? page.elements.find(glue->element) : nullptr;
        if (!holder)
            return std::nullopt;
        const auto* solid = holder->as<SolidBody>();
        if (const auto* point = glue->at<SolidPoint>(); point && solid)
            return PlaceInSolid{solid, solid->polyhedron->at(*point)};
        const auto* other = holder->as<LineBody>();
        if (const auto* along = glue->at<Glue::Along>(); along && other && linesLeft > 0)
            return placeInSolidAlong(page, *other, along->fraction, linesLeft - 1);
        return std::nullopt;
    };
    const auto from = placeOf(End::Start);
    const auto to = placeOf(End::Finish);
    if (!from || !to || from->solid != to->solid)
        return std::nullopt;
    return PlaceInSolid{from->solid, from->point + (to->point - from->point) * fraction};
}

/// True if each old vertex has its like in the new solid: it is built the same way, or one vertex was moved or added.
bool keepsVertices(const Polyhedron& old, const Polyhedron& fresh)
{
    if (fresh.vertices().size() < old.vertices().size())
        return false;
    int moved = 0;
    for (std::size_t i = 0; i < old.vertices().size(); ++i)
        moved += old.vertices()[i] == fresh.vertices()[i] ? 0 : 1;
    return moved <= 1 || old.loops() == fresh.loops();
}

} // namespace

Change replaceSolid(const Scene& scene, Slot slot, SolidBody solid)
{
    const Element& before = scene[slot];
    const bool keepsGlue = keepsVertices(*before.as<SolidBody>()->polyhedron, *solid.polyhedron);
    solid.frame = *before.frame();
    Element after = before;
    after.edit<SolidBody>() = std::move(solid);

    Change change{scene.page().id};
    change.replace(before, std::move(after));
    if (!keepsGlue)
        releaseDependents(change, scene, {slot});
    return change;
}

bool isHiddenInSolid(const Page& page, const LineBody& line)
{
    const auto middle = placeInSolidAlong(page, line, 0.5, mostLinesFollowed);
    if (!middle)
        return false;
    const Polyhedron& solid = *middle->solid->polyhedron;
    return std::ranges::none_of(middle->solid->view().visibleFaces(), [&](int face) {
        const double depth = solid.normal(face).dot(solid.vertices()[solid.loops()[face].front()] - middle->point);
        return depth <= 2 * defaultTolerance * solid.radius();
    });
}

} // namespace nearside
