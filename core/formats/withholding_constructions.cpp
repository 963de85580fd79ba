#include "core/formats/withholding_constructions.h"

#include "core/document/references.h"
#include "core/figure/captions.h"
#include "core/figure/math_text.h"
#include "core/text/text_layout.h"

#include <set>

namespace nearside {
namespace {

bool isUnseenConstruction(const Scene& scene, Slot slot, const std::unordered_map<Slot, Figure>& seen)
{
    const auto* construction = scene[slot].as<ConstructionBody>();
    if (!construction)
        return false;
    // Anything else that does not exist at the moment is meant to be seen, and a drag may bring it back.
    if (construction->hidden || (construction->sort == plane::Sort::Text && !scene.exists(slot)))
        return true;
    const auto found = seen.find(slot);
    const auto isBlank = [](const PlacedText& text) { return text.layout->lines.empty(); };
    return found != seen.end() && found->second.paths.empty() && std::ranges::all_of(found->second.texts, isBlank);
}

} // namespace

std::vector<Slot> needlessConstructionsOf(const Scene& scene, const std::unordered_map<Slot, Figure>& seen,
                                          bool keepsHelpers)
{
    std::set<Slot> needless;
    std::vector<Slot> needed;
    for (const Slot slot : scene.page().elements.usedSlots()) {
        const auto* body = scene[slot].as<ConstructionBody>();
        const bool isHelper = body && body->hidden && body->sort != plane::Sort::Text;
        if (!(keepsHelpers && isHelper) && isUnseenConstruction(scene, slot, seen))
            needless.insert(slot);
        else if (hasReferences(scene[slot]))
            needed.push_back(slot);
    }
    while (!needed.empty() && !needless.empty()) {
        const Slot slot = needed.back();
        needed.pop_back();
        forEachReference(scene[slot], [&](const Glue& glue, std::size_t) {
            if (const auto input = scene.page().elements.slotOf(glue.element); input && needless.erase(*input) > 0)
                needed.push_back(*input);
        });
    }
    return {needless.begin(), needless.end()};
}

void replaceCaption(Element& construction, const Resolved& resolved, const Label& words)
{
    const Point anchor = captionAnchorOf(construction, resolved);
    auto& body = construction.edit<ConstructionBody>();
    const auto* text = std::get<Constructed>(resolved).value.as<plane::Words>();
    if (text && text->place && body.definition->core().calls("Text")) { // It stays tied to its point.
        body.definition->core().arguments.front() = plane::Term::ofText(wordsOfLabel(words));
        body.normalise();
        return;
    }
    if (body.sort == plane::Sort::Text) {
        body.definition = plane::Term::call("Text", {plane::Term::ofText(wordsOfLabel(words))});
        body.inputs.clear();
        body.at = anchor;
        return;
    }
    body.caption = Caption::None;
    if (!words.empty())
        construction.setLabel(words);
}

} // namespace nearside
