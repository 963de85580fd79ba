#pragma once

#include "core/document/element.h"

#include <functional>

// The references of an element are all its glue to others. Each has an index among those of its element, which stays
// the same when others come and go. Code that loads, merges, copies or deletes uses these functions, and so needs no
// knowledge of which kinds refer to what.
namespace nearside {

/// By index, with nothing where the element is not glued. Empty for a kind that cannot refer.
[[nodiscard]] std::span<const std::optional<Glue>> referencesOf(const Element& element);

/// Calls `visit(glue, index)` for each reference.
void forEachReference(const Element& element, const auto& visit)
{
    const auto references = referencesOf(element);
    for (std::size_t index = 0; index < references.size(); ++index)
        if (references[index])
            visit(*references[index], index);
}

/// Null if it has none at that index.
[[nodiscard]] const Glue* referenceAt(const Element& element, std::size_t index);

/// True if `test(id)` is true for any element that it refers to.
[[nodiscard]] bool refersToAny(const Element& element, const auto& test)
{
    bool found = false;
    forEachReference(element, [&](const Glue& glue, std::size_t) { found = found || test(glue.element); });
    return found;
}
[[nodiscard]] bool refersTo(const Element& element, const Id& target);
[[nodiscard]] bool hasReferences(const Element& element);

/// True if `target` has the spot that `glue` points at.
[[nodiscard]] bool canGlue(const Glue& glue, const Element& target);

/// Lets `edit` change each reference, as when ids are renamed.
void editReferences(Element& element, const std::function<void(Glue&)>& edit);

/// The point that the element keeps for a reference, for when there is no target to ask.
[[nodiscard]] Point storedPointOf(const Element& element, std::size_t index);

/// Sets a reference to `glue`, whose spot on `target` lies `at` that point. The point is kept only if the target can
/// refer to others itself, since a ring of references has nothing else to start from.
void setReference(Element& element, std::size_t index, Glue glue, const Element& target, Point at);

/// Applies the kind's policy for a reference whose target is gone, or is left behind. The spot was `at` that point.
void releaseReference(Element& element, std::size_t index, Point at);

} // namespace nearside
