#include "core/formats/excerpt.h"

#include "core/document/references.h"
#include "core/edit/manipulation.h"
#include "core/edit/plans.h"
#include "core/edit/true_points.h"
#include "core/figure/line_labels.h"

#include <unordered_set>

namespace nearside {
namespace {

Page selectedPartOf(const Page& page, const ExportOptions& options, LeftOut& leftOut)
{
    const Scene scene(page);
    Selection elements = withContents(scene, selectionOf(page, options.only));
    std::unordered_set<Id> used;
    std::unordered_set<Id> hidden;
    std::erase_if(elements, [&](Slot slot) {
        const Layer& layer = page.layerOf(scene[slot]);
        const bool kept = layer.visible || options.whole;
        (kept ? used : hidden).insert(layer.id);
        return !kept;
    });
    leftOut.hiddenLayers += hidden.size();
    return pageWithOnly(scene, elements, [&](const Layer& layer) { return used.contains(layer.id); });
}

/// For a line that has lost its plan, which also said where it meets its shapes and where its labels sit.
void holdAsDrawn(Element& line, const Scene& scene, Slot slot)
{
    const Course course = scene.course(slot);
    for (const End end : bothEnds) {
        const std::optional<Glue> glue = line.as<LineBody>()->glue(end);
        const Frame* frame = glue && glue->floats() ? scene.page().elements.find(glue->element)->frame() : nullptr;
        const Point at = end == End::Start ? course.points.front() : course.points.back();
        if (frame)
            line.edit<LineBody>().setEnd(end, {}, Glue{glue->element, Glue::Port{frame->fractionOf(at)}});
    }
    line.editLabels([&](Label& label, std::size_t) { label = labelAsDrawn(label, scene[slot], course); });
}

} // namespace

Page pageWithOnly(const Scene& scene, const Selection& elements, const std::function<bool(const Layer&)>& keepsLayer)
{
    const Page& page = scene.page();
    Page result{.id = page.id, .header = page.header};
    // Every page has a base layer, but it need not keep its name.
    for (Layer& layer : result.header.layers)
        if (layer.id.empty() && !keepsLayer(layer))
            layer = {};
    std::erase_if(result.header.layers, [&](const Layer& layer) { return !layer.id.empty() && !keepsLayer(layer); });

    const auto isLeftOut = [&](const Id& id) { return !includes(elements, *page.elements.slotOf(id)); };
    for (const Slot slot : elements) {
        Element element = releasedFrom(scene, slot, isLeftOut);
        // An elbow would take another way to a free end than it took to a shape.
        if (const auto* line = element.as<LineBody>();
            line && line->routing->route == Route::Elbow && *line != *scene[slot].as<LineBody>()) {
            const Polyline drawn = scene.course(slot).points;
            element.edit<LineBody>().routing.edit().waypoints.assign(drawn.begin() + 1, drawn.end() - 1);
        }
        if (isLaidOut(scene[slot]) && refersToAny(scene[slot], isLeftOut))
            holdAsDrawn(element, scene, slot);
        for (const Id& group : page.ancestry(element.extras->group))
            result.groups.put(*page.groups.find(group));
        result.elements.put(std::move(element));
    }
    return result;
}

Document excerptOf(const Document& document, const ExportOptions& options, LeftOut& leftOut)
{
    if (!options.page && options.only.empty())
        return options.keepsPoints ? document : withTruePoints(document);
    const Page& page = document.pages.at(options.page.value_or(0));
    return withTruePoints({{options.only.empty() ? page : selectedPartOf(page, options, leftOut)}, document.unknown});
}

} // namespace nearside
