#pragma once

#include "core/scene/scene.h"

// Two lines or open paths whose ends coincide make a corner. Round ends close it by themselves. Flat ones would leave
// a notch there, and square ones a spur.
namespace nearside {

/// True for a line or an open path with flat or square ends or with mitres, so that its figure depends on what they
/// meet.
[[nodiscard]] bool mayHaveCorners(const Element& element);

/// The figure of such an element, with each end that is a corner drawn as its style's join.
[[nodiscard]] Figure figureWithCorners(const Scene& scene, Slot slot, Detail detail);

} // namespace nearside
