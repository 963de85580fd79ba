#pragma once

#include "core/figure/constructed_paths.h"
#include "core/figure/label_placement.h"

// What is written beside a construction: its name or its value, or in their place its label.
// To see a caption where the scene has seated it, pass the value that core/scene/caption_seats.h gives.
namespace nearside {

/// The point of the page that `ConstructionBody::captionOffset` counts from.
[[nodiscard]] Point captionAnchorOf(const Element& element, const Resolved& resolved);
/// The middle of its caption, or of where one would be.
[[nodiscard]] Point captionMiddleOf(const Element& element, const Resolved& resolved);

/// Its first label, or else what its `Caption` asks for, as that is set. A text's caption is its words. May be empty.
[[nodiscard]] Label captionOf(const Existing& construction);
/// Quick, and false only if that is empty.
[[nodiscard]] bool mayHaveCaption(const Existing& construction);

/// About how large a caption's ink is. It needs no font, so seats are the same on every machine.
[[nodiscard]] Vector inkSizeOf(const Label& caption, const Style& style);

/// Where `caption` goes. It need not be the construction's yet.
[[nodiscard]] LabelPlace captionPlaceOf(const Existing& construction, const Label& caption);

/// Its caption, and any further labels.
[[nodiscard]] std::vector<PlacedText> placedCaptionsOf(const Existing& construction);
/// It holds those, in whichever seat they are.
[[nodiscard]] Rect captionReachOf(const Existing& construction);

} // namespace nearside
