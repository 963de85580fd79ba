#pragma once

#include "core/scene/scene.h"
#include "ui/canvas/viewport.h"

#include <QDeadlineTimer>
#include <QImage>

#include <atomic>
#include <map>

namespace nearside {

/// The drawing as square pictures, so that panning copies pixels and an edit repaints only what it touched.
class TileCache {
public:
    /// `frameBudget` is how long one `paint` may spend on tiles.
    explicit TileCache(std::chrono::milliseconds frameBudget = std::chrono::milliseconds(25))
        : frameBudget_(frameBudget)
    {}

    void clear() { current_ = previous_ = {}; }
    void invalidate(std::span<const Rect> areas);

    /// Brings tiles up to date on every core for about one frame's time, and draws the view. What is not ready is
    /// stood in for by an older picture, and the result is then false. The drawing lies on `paper`, which is either
    /// opaque, and much quicker to draw, or transparent.
    bool paint(QPainter& painter, const Scene& scene, const Viewport& viewport, bool dark, QColor paper);

    /// The work done so far. An element counts once for each tile that it was painted on.
    [[nodiscard]] std::size_t elementsPainted() const { return elementsPainted_; }

private:
    using Cell = std::pair<std::int64_t, std::int64_t>;
    /// The stale part of a tile, painted anew. Where elements crowd, that takes several frames.
    struct Draft {
        QImage image;
        std::vector<Slot> elements;
        std::size_t painted = 0;
    };
    struct Tile {
        QImage image; ///< Null if there is nothing to show.
        QRect stale;  ///< In its own pixels.
        std::optional<Draft> draft;
    };
    /// The tiles of one zoom.
    struct Sheet {
        double scale = 0; ///< Pixels of the device to a unit.
        std::map<Cell, Tile> tiles;
        bool wasComplete = false;
    };

    [[nodiscard]] static Rect pixelsOf(Cell cell);
    [[nodiscard]] static Cell cellAt(Point pixel);
    [[nodiscard]] static std::vector<Cell> cellsIn(const Viewport& viewport);
    void refresh(const Scene& scene, std::span<const Cell> cells);
    void workOn(const Scene& scene, Cell cell, Tile& tile, QDeadlineTimer deadline);
    void drawStandIn(QPainter& painter, const Rect& pixels, Vector scroll) const;

    std::chrono::milliseconds frameBudget_;
    std::atomic<std::size_t> elementsPainted_ = 0;
    Sheet current_;
    Sheet previous_;
    bool dark_ = false;
    QColor paper_;
};

} // namespace nearside
