#pragma once

#include "core/scene/scene.h"
#include "ui/canvas/viewport.h"

#include <QImage>

#include <map>

namespace nearside {

/// The drawing as square pictures, so that panning copies pixels and an edit repaints only what it touched.
class TileCache {
public:
    void clear() { *this = {}; }
    void invalidate(std::span<const Rect> areas);

    /// Brings tiles up to date on every core for about one frame's time, and draws the view. What is not ready is
    /// stood in for by an older picture, and the result is then false.
    bool paint(QPainter& painter, const Scene& scene, const Viewport& viewport, bool dark);

private:
    using Cell = std::pair<std::int64_t, std::int64_t>;
    struct Tile {
        QImage image;
        QRect stale; ///< In its own pixels.
    };
    /// The tiles of one zoom.
    struct Sheet {
        double scale = 0; ///< Pixels of the device to a unit.
        std::map<Cell, Tile> tiles;
        bool wasComplete = false;
    };

    [[nodiscard]] static Rect pixelsOf(Cell cell);
    [[nodiscard]] static std::vector<Cell> cellsIn(const Viewport& viewport);
    void refresh(const Scene& scene, std::span<const Cell> cells);
    void drawStandIn(QPainter& painter, const Rect& pixels, Vector scroll) const;

    Sheet current_;
    Sheet previous_;
    bool dark_ = false;
};

} // namespace nearside
