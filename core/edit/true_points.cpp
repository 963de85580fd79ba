#include "core/edit/true_points.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/geometry/locus.h"
#include "core/scene/scene.h"

namespace nearside {
namespace {

bool keepsAPoint(const Element& element)
{
    bool found = false;
    forEachReference(
        element, [&](const Glue&, std::size_t index) { found = found || storedPointOf(element, index) != Point{}; });
    return found;
}

void makePointsTrue(Page& page)
{
    std::vector<Slot> keepers;
    std::ranges::copy_if(page.elements.usedSlots(), std::back_inserter(keepers),
                         [&](Slot slot) { return keepsAPoint(page.elements[slot]); });
    if (keepers.empty())
        return;
    const Scene scene(page);
    bool corrected = false;
    for (const Slot slot : keepers) {
        forEachReference(scene[slot], [&](const Glue& glue, std::size_t index) {
            const Point stored = storedPointOf(scene[slot], index);
            const Point drawn = tidied(scene.pointOfReference(slot, index));
            const Element* target = scene.page().elements.find(glue.element);
            if (target && stored != Point{} && !stored.near(drawn, touching) && fitsInFile(drawn)) {
                setReference(page.elements.edit(slot), index, glue, *target, drawn);
                corrected = true;
            }
        });
    }
    if (!corrected)
        return;
    // A ring that has not settled would settle further from the new points, and a save must move nothing.
    const Scene reopened(page);
    for (const Slot slot : keepers)
        forEachReference(scene[slot], [&](const Glue&, std::size_t index) {
            if (!reopened.pointOfReference(slot, index).near(scene.pointOfReference(slot, index), touching))
                page.elements.edit(slot) = scene[slot];
        });
}

} // namespace

bool keepsPoints(const Document& document)
{
    return std::ranges::any_of(document.pages,
                               [](const Page& page) { return std::ranges::any_of(page.elements.all(), keepsAPoint); });
}

Document withTruePoints(Document document)
{
    std::ranges::for_each(document.pages, makePointsTrue);
    return document;
}

} // namespace nearside
