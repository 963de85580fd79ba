#include "core/document/definition_rings.h"

#include "core/base/error.h"
#include "core/document/references.h"

#include <unordered_map>

namespace nearside {

std::vector<Slot> ringOfDefinitions(const Page& page, std::span<const Slot> candidates)
{
    std::vector<Slot> trail;                   // Each is an input of the one before.
    std::vector<std::size_t> inputsSeen;       // Of each of those.
    std::unordered_map<Slot, bool> isFinished; // For each that has been on the trail.
    const auto enter = [&](Slot slot) {
        if (page.elements[slot].kind() == Kind::Construction && isFinished.emplace(slot, false).second) {
            trail.push_back(slot);
            inputsSeen.push_back(0);
        }
    };
    for (const Slot first : candidates) {
        enter(first);
        while (!trail.empty()) {
            const auto inputs = referencesOf(page.elements[trail.back()]);
            if (inputsSeen.back() == inputs.size()) {
                isFinished[trail.back()] = true;
                trail.pop_back();
                inputsSeen.pop_back();
                continue;
            }
            const std::optional<Glue>& glue = inputs[inputsSeen.back()++];
            const std::optional<Slot> input = glue ? page.elements.slotOf(glue->element) : std::nullopt;
            if (!input)
                continue;
            if (const auto seen = isFinished.find(*input); seen != isFinished.end() && !seen->second)
                return {std::ranges::find(trail, *input), trail.end()};
            enter(*input);
        }
    }
    return {};
}

std::string describeRing(std::span<const std::string> names)
{
    constexpr std::size_t mostNamed = 100;
    std::string text = "the definitions go round in a ring, each using the next: ";
    for (const std::string& name : names.first(std::min(names.size(), mostNamed)))
        text += inQuotes(name) + " → ";
    return text + (names.size() > mostNamed ? "… → " : "") + inQuotes(names.front());
}

std::string describeRing(const Page& page, std::span<const Slot> ring)
{
    std::vector<std::string> names;
    for (const Slot slot : ring) {
        const std::string& name = page.elements[slot].as<ConstructionBody>()->name;
        names.push_back(name.empty() ? page.elements[slot].id : name);
    }
    return describeRing(names);
}

} // namespace nearside
