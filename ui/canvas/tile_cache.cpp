#include "ui/canvas/tile_cache.h"

#include "core/render/qt_values.h"
#include "core/render/raster.h"

#include <QPainter>
#include <QtConcurrentMap>

namespace nearside {
namespace {

constexpr int tileSide = 192;
constexpr QRect wholeTile(0, 0, tileSide, tileSide);
/// How many views' worth of tiles are kept.
constexpr std::size_t viewsKept = 4;

QImage blankImage(QSize size, QColor paper)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(paper);
    return image;
}

} // namespace

Rect TileCache::pixelsOf(Cell cell)
{
    return Rect{0, 0, tileSide, tileSide}.moved(
        Vector{static_cast<double>(cell.first), static_cast<double>(cell.second)} * tileSide);
}

TileCache::Cell TileCache::cellAt(Point pixel)
{
    const auto index = [](double place) { return static_cast<std::int64_t>(std::floor(place / tileSide)); };
    return {index(pixel.x), index(pixel.y)};
}

/// From the middle outwards, since that is where the user looks.
std::vector<TileCache::Cell> TileCache::cellsIn(const Viewport& viewport)
{
    const Rect pixels = Transform::scaling(viewport.pixelRatio(), viewport.pixelRatio())(viewport.screen())
                            .moved(viewport.deviceScroll());
    const auto [left, top] = cellAt(pixels.topLeft());
    const auto [right, bottom] = cellAt(pixels.bottomRight());
    std::vector<Cell> cells;
    for (auto y = top; y <= bottom; ++y)
        for (auto x = left; x <= right; ++x)
            cells.emplace_back(x, y);
    std::ranges::sort(cells, {}, [&](Cell cell) { return pixelsOf(cell).centre().distanceTo(pixels.centre()); });
    return cells;
}

void TileCache::invalidate(std::span<const Rect> areas)
{
    const Transform toPixels = Transform::scaling(current_.scale, current_.scale);
    for (const Rect& area : areas) {
        if (area.empty())
            continue;
        const Rect pixels = toPixels(area).grown(2); // Antialiasing spills over.
        const auto end = current_.tiles.upper_bound(cellAt(pixels.bottomRight()));
        for (auto& [cell, tile] : std::ranges::subrange(current_.tiles.lower_bound(cellAt(pixels.topLeft())), end)) {
            if (const Rect own = pixelsOf(cell); own.intersects(pixels)) {
                tile.stale |= toQt(own.intersected(pixels).moved(Point{} - own.topLeft())).toAlignedRect() & wholeTile;
                tile.draft.reset();
            }
        }
    }
}

bool TileCache::paint(QPainter& painter, const Scene& scene, const Viewport& viewport, bool dark, QColor paper)
{
    const double scale = viewport.zoom() * viewport.pixelRatio();
    if (scale != current_.scale || dark != dark_ || paper != paper_) {
        if (current_.wasComplete)
            previous_ = std::move(current_);
        current_ = {scale};
        dark_ = dark;
        paper_ = paper;
    }
    const std::vector<Cell> cells = cellsIn(viewport);
    if (current_.tiles.size() > cells.size() * viewsKept)
        std::erase_if(current_.tiles, [&](const auto& entry) { return std::ranges::count(cells, entry.first) == 0; });
    refresh(scene, cells);

    painter.save();
    painter.scale(1 / viewport.pixelRatio(), 1 / viewport.pixelRatio());
    bool complete = true;
    for (const Cell& cell : cells) {
        const Tile& tile = current_.tiles[cell];
        complete = complete && tile.stale.isEmpty();
        const Rect place = pixelsOf(cell).moved(-viewport.deviceScroll());
        if (!tile.image.isNull()) {
            painter.drawImage(toQt(place.topLeft()), tile.image);
            continue;
        }
        painter.fillRect(toQt(place), paper);
        if (!tile.stale.isEmpty())
            drawStandIn(painter, pixelsOf(cell), viewport.deviceScroll());
    }
    painter.restore();
    if (complete) {
        current_.wasComplete = true;
        previous_ = {};
    }
    return complete;
}

void TileCache::refresh(const Scene& scene, std::span<const Cell> cells)
{
    std::vector<std::pair<Cell, Tile*>> jobs;
    for (const Cell& cell : cells)
        if (Tile& tile = current_.tiles.try_emplace(cell, Tile{{}, wholeTile}).first->second; !tile.stale.isEmpty())
            jobs.emplace_back(cell, &tile);

    const QDeadlineTimer deadline(frameBudget_);
    const auto run = [&](const std::pair<Cell, Tile*>& job) {
        if (&job == jobs.data() || !deadline.hasExpired())
            workOn(scene, job.first, *job.second, deadline);
    };
    if (jobs.size() == 1)
        run(jobs.front());
    else if (!jobs.empty())
        QtConcurrent::blockingMap(jobs, run);
}

void TileCache::workOn(const Scene& scene, Cell cell, Tile& tile, QDeadlineTimer deadline)
{
    const Point corner = pixelsOf(cell).topLeft() + Vector{1.0 * tile.stale.left(), 1.0 * tile.stale.top()};
    const Transform toPixels{{current_.scale, 0}, {0, current_.scale}, Point{} - corner};
    if (!tile.draft) {
        const QImage image = blankImage(tile.stale.size(), paper_);
        tile.draft = Draft{image, scene.elementsIn(areaShownIn(image, toPixels))};
    }
    auto& [image, elements, painted] = *tile.draft;
    const std::size_t more =
        paintElements(image, scene, std::span(elements).subspan(painted), toPixels, dark_, deadline);
    elementsPainted_ += more;
    painted += more;
    if (painted < elements.size())
        return;

    if (tile.stale == wholeTile) {
        tile.image = elements.empty() ? QImage() : std::move(image);
    } else {
        if (tile.image.isNull())
            tile.image = blankImage(wholeTile.size(), paper_);
        QPainter painter(&tile.image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(tile.stale.topLeft(), image);
    }
    if (paper_.alpha() == 255)
        tile.image.reinterpretAsFormat(QImage::Format_RGB32); // Qt then copies it, and need not blend.
    tile.stale = {};
    tile.draft.reset();
}

void TileCache::drawStandIn(QPainter& painter, const Rect& pixels, Vector scroll) const
{
    for (const auto& [cell, tile] : previous_.tiles) {
        const Transform toNow = Transform::scaling(current_.scale / previous_.scale, current_.scale / previous_.scale);
        const Rect covered = toNow(pixelsOf(cell)).intersected(pixels);
        if (!covered.empty() && !tile.image.isNull())
            painter.drawImage(toQt(covered.moved(-scroll)), tile.image,
                              toQt(toNow.inverse()(covered).moved(Point{} - pixelsOf(cell).topLeft())));
    }
}

} // namespace nearside
