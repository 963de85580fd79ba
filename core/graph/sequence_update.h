#pragma once

#include "core/document/element.h"

namespace nearside {

/// Makes in a page's sequence the changes that its text has had. All three must be sequences. It keeps its place, size
/// and style, the ids of the parts that are still there, and whatever the text does not say. If the text says the same
/// as before, nothing changes.
[[nodiscard]] Element updatedSequence(const Element& onPage, const Element& saidBefore, const Element& saidNow);

} // namespace nearside
