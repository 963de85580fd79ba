#include "core/formats/drawio/losses.h"

#include "core/formats/drawio/wrapping.h"
#include "core/tex/source.h"

#include <unordered_map>

namespace nearside::drawio {
namespace {

void noteLossesOf(const Element& element, Notes& notes)
{
    element.visit(
        [&](const LineBody& line) {
            if (line.routing->route == Route::Curved && !line.isSegment())
                notes.add("Curved connectors, fitted with draw.io's kind of curve", element.id);
        },
        [&](const SolidBody&) { notes.add("Solids, written as drawings that no longer turn", element.id); },
        [&](const ConstructionBody&) {
            notes.add("Constructions, written as drawings that no longer follow their points", element.id);
        },
        [&](const DimensionBody&) { notes.add("Dimensions, written as drawings that no longer measure", element.id); },
        [&](const SequenceBody&) {
            notes.add("Sequences, written as lifelines and edges that no longer make room", element.id);
        },
        [](const OneOf<ShapeBody, PathBody, ImageBody, TableBody> auto&) {});
    if (element.kind() != Kind::Line && element.extras->labels.size() > 1)
        notes.add("Shapes whose second and later labels became texts of their own", element.id);
    if (const auto* shape = element.as<ShapeBody>(); shape && !shape->original.empty() && shape->outline.empty())
        notes.add("Boxes that stand for another editor's artwork, written as boxes", shape->original);
    if (const std::string text = element.text(); fitForXml(text) != text)
        notes.add("Labels with control characters, which XML cannot hold", element.id);
    element.forEachLabel([&](const Label& label, std::size_t) {
        for (const TextRun& run : label.runs)
            if (run.format.math && tex::mistakeIn(run.text))
                notes.add("Formulas with a mistake, which draw.io will show as typed", run.text);
    });
    if (withoutUnknownKeys(element) != element)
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
    if (page.header.units != Units{} || page.header.paper)
        notes.add("Pages whose units, scale and paper are left out", page.header.name);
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
