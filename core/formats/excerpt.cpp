#include "core/formats/excerpt.h"

#include "core/scene/scene.h"

#include <unordered_set>

namespace nearside {
namespace {

Page pageWithOnly(const Page& page, std::span<const Id> ids)
{
    const std::unordered_set<Id> kept(ids.begin(), ids.end());
    const Scene scene(page);
    Page result{.id = page.id, .header = page.header};
    for (const Id& id : ids) {
        const auto slot = page.elements.slotOf(id);
        if (!slot)
            continue;
        Element element = scene[*slot];
        for (const End end : bothEnds) {
            const auto* line = element.as<LineBody>();
            if (line && line->glue(end) && !kept.contains(line->glue(end)->element)) {
                const Polyline drawn = scene.course(*slot).points;
                element.edit<LineBody>().setEnd(end, end == End::Start ? drawn.front() : drawn.back());
            }
        }
        for (const Id& group : page.ancestry(element.extras->group))
            result.groups.put(*page.groups.find(group));
        result.elements.put(std::move(element));
    }
    return result;
}

} // namespace

Document excerptOf(const Document& document, const ExportOptions& options)
{
    if (!options.page && options.only.empty())
        return document;
    const Page& page = document.pages.at(options.page.value_or(0));
    return {{options.only.empty() ? page : pageWithOnly(page, options.only)}, document.unknown};
}

} // namespace nearside
