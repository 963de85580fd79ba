#include "core/edit/solids.h"

#include "core/edit/manipulation.h"

namespace nearside {

Change replaceSolid(const Scene& scene, Slot slot, SolidBody solid)
{
    const Element& before = scene[slot];
    const bool builtAlike = before.as<SolidBody>()->polyhedron->loops() == solid.polyhedron->loops();
    solid.frame = *before.frame();
    Element after = before;
    after.edit<SolidBody>() = std::move(solid);

    Change change{scene.page().id};
    change.replace(before, std::move(after));
    if (!builtAlike)
        for (const Slot line : selectionOf(scene.linesGluedTo(before.id)))
            change.replace(scene[line], withEndsFreed(scene, line, [&](const Id& id) { return id == before.id; }));
    return change;
}

} // namespace nearside
