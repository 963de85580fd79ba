#pragma once

#include "core/scene/scene.h"

class QImage;

namespace nearside {

struct PaintOptions {
    /// A label to leave out while it is being edited: its element, and its index there.
    std::optional<std::pair<Slot, std::size_t>> hiddenLabel;
    /// For a dark canvas: colours have their lightness turned over and keep their hue. Pictures stay as they are.
    bool dark = false;
};

/// Paints the scene over `image`, which is `Format_ARGB32_Premultiplied`. `toPixels` only scales evenly and moves.
/// Several threads may paint one scene at once, and images that adjoin meet with no seam.
void paintScene(QImage& image, const Scene& scene, const Transform& toPixels, const PaintOptions& options = {});

/// What `color` looks like on a dark canvas.
[[nodiscard]] Color onDark(Color color);

} // namespace nearside
