#pragma once

#include "core/geometry/transform.h"
#include "core/text/text_layout.h"

// Layouts made from some of the characters of another. Recent ones are remembered, and any thread may ask.
namespace nearside {

/// Only the characters whose middles `toArea` takes into `area`, with the box and the bands cut to it too.
[[nodiscard]] std::shared_ptr<const TextLayout> clippedTo(const std::shared_ptr<const TextLayout>& layout,
                                                          const Rect& area, const Transform& toArea);

/// Lines that are to be turned a quarter clockwise, so that they run down as columns.
struct Columns {
    std::shared_ptr<const TextLayout> turned; ///< What turns with them, such as Latin letters and highlights.
    /// What stays upright, such as Chinese characters, each on a line of its own, and already where the turn takes it.
    std::shared_ptr<const TextLayout> upright;
};

[[nodiscard]] Columns columnsOf(const std::shared_ptr<const TextLayout>& layout);

} // namespace nearside
