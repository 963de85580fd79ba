#pragma once

#include "core/document/page.h"

namespace nearside {

/// For each of `boxes`, which have frames, the index among them of the smallest container that it lies within.
/// Of two with the same bounds, the one behind holds the other.
[[nodiscard]] std::vector<std::optional<std::size_t>> containersOf(const Page& page, std::span<const Slot> boxes);
/// The same for any elements, whose bounds are given by their indices.
[[nodiscard]] std::vector<std::optional<std::size_t>> containersOf(const Page& page, std::span<const Slot> boxes,
                                                                   const std::function<Rect(std::size_t)>& boundsAt);

} // namespace nearside
