#pragma once

#include "core/document/page.h"

namespace nearside {

/// Constructions of which each is built on the next, and the last on the first. Empty if the inputs of the `candidates`
/// lead to no such ring. A chain of any length needs no deep stack.
[[nodiscard]] std::vector<Slot> ringOfDefinitions(const Page& page, std::span<const Slot> candidates);

/// The error, which names the first hundred members.
[[nodiscard]] std::string describeRing(std::span<const std::string> names);
[[nodiscard]] std::string describeRing(const Page& page, std::span<const Slot> ring);

} // namespace nearside
