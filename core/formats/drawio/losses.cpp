#include "core/formats/drawio/losses.h"

#include "core/formats/drawio/wrapping.h"

#include <unordered_map>

namespace nearside::drawio {
namespace {

bool hasUnknownKeys(const Element& element)
{
    const auto knows = [](const auto& record) { return record.unknown.empty(); };
    const auto knowsLabel = [&](const Label& label) {
        return knows(label) && std::ranges::all_of(label.runs, knows, &TextRun::format);
    };
    const auto* line = element.as<LineBody>();
    const auto* shape = element.as<ShapeBody>();
    return !knows(*element.style) || !knows(*element.extras) ||
           !std::ranges::all_of(element.extras->labels, knowsLabel) ||
           (line && line->routing->unknown != Routing{}.unknown) ||
           (shape && !std::ranges::all_of(shape->outline, knows));
}

void noteLossesOf(const Element& element, Notes& notes)
{
    const auto* line = element.as<LineBody>();
    const auto* shape = element.as<ShapeBody>();
    if (element.kind() == Kind::Solid)
        notes.add("Solids, written as drawings that no longer turn", element.id);
    if (line && line->routing->route == Route::Curved && !line->isSegment())
        notes.add("Curved connectors, fitted with draw.io's kind of curve", element.id);
    if (!line && element.extras->labels.size() > 1)
        notes.add("Shapes whose second and later labels became texts of their own", element.id);
    if (shape && !shape->original.empty() && shape->outline.empty())
        notes.add("Boxes that stand for another editor's artwork, written as boxes", shape->original);
    if (const std::string text = element.text(); fitForXml(text) != text)
        notes.add("Labels with control characters, which XML cannot hold", element.id);
    if (hasUnknownKeys(element))
        notes.add(unknownKeysLoss, element.id);
}

} // namespace

void noteWritingLosses(const Page& page, Notes& notes)
{
    std::unordered_map<Id, std::optional<Id>> layersOfGroups; // None once a group is known to be on several.
    for (const Slot slot : page.backToFront()) {
        const Element& element = page.elements[slot];
        noteLossesOf(element, notes);
        for (const Id& group : page.ancestry(element.extras->group)) {
            std::optional<Id>& layer = layersOfGroups.emplace(group, element.extras->layer).first->second;
            if (layer && layer != element.extras->layer) {
                notes.add("Groups on several layers, split into one for each", group);
                layer.reset();
            }
        }
    }
    if (!page.header.unknown.empty())
        notes.add(unknownKeysLoss, page.header.name);
    for (const Layer& layer : page.header.layers)
        if (!layer.unknown.empty())
            notes.add(unknownKeysLoss, layer.name);
    for (const Group& group : page.groups.all())
        if (!group.unknown.empty())
            notes.add(unknownKeysLoss, group.id);
}

} // namespace nearside::drawio
