#pragma once

#include "core/plane/value.h"

namespace nearside::plane {

/// The definition that gives the image of this one's value, once its inputs have been mapped `by` too. Most need no
/// change. One that counts from the origin, or tells left from right, gets coordinates that are mapped along.
/// Axes are not turned, and a map that distorts only moves the origin: a right angle must stay one.
[[nodiscard]] Term carriedAlong(Term definition, Sort sort, const Transform& by);

} // namespace nearside::plane
