#pragma once

#include "core/scene/scene.h"

#include <unordered_map>

// A construction that nobody sees still stays if something that is seen is built on it, or the figure would not be
// live.
namespace nearside {

/// The constructions that are hidden or wholly covered, and that nothing else needs. `seen` is from `seenFiguresOf`.
[[nodiscard]] std::vector<Slot>
needlessConstructionsOf(const Scene& scene, const std::unordered_map<Slot, Figure>& seen, bool keepsHelpers);

/// Makes the construction say `words` in place of its name, its value or its text.
void replaceCaption(Element& construction, const Resolved& resolved, const Label& words);

} // namespace nearside
