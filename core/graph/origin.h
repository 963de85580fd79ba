#pragma once

#include "core/document/element.h"

#include <functional>

// What ties an element to the text that it came from.
namespace nearside {

/// The value for `Extras::fromText` of a node or an edge as a reader gave it: half for its form, half for its words.
[[nodiscard]] std::string digestOf(const Element& said);

/// The first of `name`, `name~2`, `name~3` and so on that is not taken.
[[nodiscard]] Id freeIdFor(const std::string& name, const std::function<bool(const Id&)>& isTaken);

} // namespace nearside
