#pragma once

#include "core/scene/scene.h"

namespace nearside::drawio {

/// For each element of `stack`, which runs from back to front, the positions of the earlier ones that it must stay in
/// front of, in order. Any stacking that keeps to these shows the same picture.
[[nodiscard]] std::vector<std::vector<std::size_t>> elementsCovered(const Scene& scene, std::span<const Slot> stack);

} // namespace nearside::drawio
