#pragma once

#include "core/edit/elements.h"

// Copies of the selection, with what its containers hold: mirrored, in a row, or round a centre.
namespace nearside {

/// The most that there may be of something, itself included, after it is repeated.
inline constexpr std::size_t mostRepeats = 1'000;
/// The most elements that its copies may have between them.
inline constexpr std::size_t mostRepeatedElements = 200'000;

/// The ends of `axis` differ.
[[nodiscard]] Transform reflectionIn(const Line& axis);
/// Where the copies go, if there are to be `count` with the original.
[[nodiscard]] std::vector<Transform> stepsInRow(Vector step, std::size_t count);
/// The same round a centre, at so many degrees clockwise from each other.
[[nodiscard]] std::vector<Transform> stepsRound(Point centre, double degrees, std::size_t count);

/// Adds a copy for each transform. Mirroring does not turn text upside down.
[[nodiscard]] Change addCopies(const Scene& scene, const Selection& selection, std::span<const Transform> transforms,
                               const Destination& destination = {});

} // namespace nearside
