#pragma once

#include "core/scene/backlinks.h"
#include "core/scene/resolved_values.h"

// A page is no window on an endless plane, so a line is drawn as a textbook draws it: over the points that make it and
// those that are built on it, and a little further. What is defined in axes is cut to those axes instead.
namespace nearside {

/// True for a construction whose `Constructed` needs a trace: a line, a ray, a graph or a curve.
[[nodiscard]] bool hasExtent(const Element& element);

/// The value in `slot` with its trace. Its inputs and its dependents must have their values.
[[nodiscard]] Constructed withExtent(const Page& page, const ResolvedValues& values, const Backlinks& dependents,
                                     Slot slot);

} // namespace nearside
