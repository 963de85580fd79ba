#pragma once

#include "core/figure/sequence_layout.h"

// A sequence is laid out across, and then down. Only the layout itself calls these.
namespace nearside {

/// Gives each box its size and its place across, with its top at 0.
void placeAcross(SequenceLayout& layout, const SequenceBody& sequence);
/// Moves each of those boxes down to its place.
void placeDown(SequenceLayout& layout, const SequenceBody& sequence);

/// Where the bars of `count` nested activations reach on each side of a lifeline at 0. Their height is 0.
[[nodiscard]] Rect spanOfBars(std::size_t count, double em);
/// The same for the topmost alone.
[[nodiscard]] Rect spanOfTopBar(std::size_t count, double em);

} // namespace nearside
