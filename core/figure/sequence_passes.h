#pragma once

#include "core/figure/sequence_layout.h"

// A sequence is laid out across, and then down. Only the layout itself calls these.
namespace nearside {

inline constexpr double leastGapInEms = 9.5; ///< Between two lifelines.

/// Gives each box its size and its place across, with its top at 0.
void placeAcross(SequenceLayout& layout, const SequenceBody& sequence);
/// Moves each of those boxes down to its place.
void placeDown(SequenceLayout& layout, const SequenceBody& sequence);

/// The size of a text, at 0. A long one wraps, but not within `room`.
[[nodiscard]] SequenceLayout::Text measuredText(SequenceLayout& layout, const Label& label, const Style& style,
                                                double room = 0);
/// Adds the lifelines and the boxes, with their sizes. Returns the room that they need to the left of each lifeline,
/// and then to the right of the last.
[[nodiscard]] std::vector<double> measureHeads(SequenceLayout& layout, const SequenceBody& sequence);
/// Once the lifelines have their places.
void placeBoxesAcross(SequenceLayout& layout);

/// Where the bars of `count` nested activations reach on each side of a lifeline at 0. Their height is 0.
[[nodiscard]] Rect spanOfBars(std::size_t count, double em);
/// The same for the topmost alone.
[[nodiscard]] Rect spanOfTopBar(std::size_t count, double em);

} // namespace nearside
