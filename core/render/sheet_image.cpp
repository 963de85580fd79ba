#include "core/render/sheet_image.h"

#include "core/base/error.h"
#include "core/pictures/picture.h"
#include "core/render/paint_pool.h"
#include "core/render/painter_surface.h"
#include "core/render/qt_values.h"
#include "core/render/raster.h"
#include "core/render/sheet_grid.h"

#include <QImage>
#include <QPainter>

namespace nearside {
namespace {

struct Tile {
    QImage pixels;
    Transform toPixels;
    std::vector<Slot> elements;
};

/// Cuts the image into tiles, and deals each element, in order, to those that it may paint on.
std::vector<Tile> tilesOf(QImage& image, const Sheet& sheet)
{
    // Qt paints on nothing larger than 32,767 pixels either way.
    const QSize tileSize(4096, std::clamp((1 << 18) / image.width(), 128, 16'384));
    const Transform toPixels = sheet.toPixels();
    const int columns = (image.width() - 1) / tileSize.width() + 1;
    const int rows = (image.height() - 1) / tileSize.height() + 1;
    std::vector<Tile> tiles;
    for (int i = 0; i < rows * columns; ++i) {
        const QPoint corner(i % columns * tileSize.width(), i / columns * tileSize.height());
        tiles.push_back({viewOf(image, QRect(corner, tileSize) & image.rect()),
                         toPixels.then(Transform::translation({-1.0 * corner.x(), -1.0 * corner.y()}))});
    }
    const auto indexOf = [](double place, int size, int count) {
        return static_cast<int>(std::clamp<double>(place / size, 0, count - 1));
    };
    for (const Slot slot : sheet.elements) {
        const Rect reach = sheet.scene.reach(slot);
        if (reach.empty()) // A hidden helper, or what does not exist at the moment.
            continue;
        const Rect shown = Rect::between(toPixels(reach.topLeft()), toPixels(reach.bottomRight())).grown(1);
        const int lastRow = indexOf(shown.bottom, tileSize.height(), rows);
        const int lastColumn = indexOf(shown.right, tileSize.width(), columns);
        for (int row = indexOf(shown.top, tileSize.height(), rows); row <= lastRow; ++row)
            for (int column = indexOf(shown.left, tileSize.width(), columns); column <= lastColumn; ++column)
                tiles[row * columns + column].elements.push_back(slot);
    }
    return tiles;
}

/// Made once, and not for each tile that they reach.
std::unordered_map<Slot, Figure> figuresOfLongPaths(const Sheet& sheet)
{
    constexpr std::size_t manyPoints = 256;
    std::unordered_map<Slot, Figure> figures;
    for (const Slot slot : sheet.elements)
        if (const auto* path = sheet.scene[slot].as<PathBody>(); path && path->points.size() > manyPoints)
            figures.emplace(slot, sheet.scene.figure(slot));
    return figures;
}

void paintGridOn(Tile& tile, const Sheet& sheet)
{
    QPainter painter(&tile.pixels);
    const Rect view = boundsOf(tile.pixels);
    PainterSurface surface(painter, tile.toPixels, view);
    drawPrintedGrid(surface, sheet.scene.page().header, sheet.gridArea, tile.toPixels.inverse()(view));
}

QImage paintedInTiles(const Sheet& sheet, const std::function<void(Tile&)>& paint)
{
    const Vector size = pixelSizeOf(sheet.area, sheet.scale);
    checkPixelLimit(size);
    if (constexpr double longest = 1e6; std::max(size.x, size.y) > longest) // libpng's limit.
        throw Error{"a picture cannot be more than a million pixels wide or high"};
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    std::vector<Tile> tiles = tilesOf(image, sheet);
    inPaintPool(tiles.size(), [&](std::size_t index) {
        Tile& tile = tiles[index];
        tile.pixels.fill(toQt(sheet.background));
        if (!sheet.gridArea.empty())
            paintGridOn(tile, sheet);
        paint(tile);
    });
    return image;
}

} // namespace

QImage imageOf(const Sheet& sheet)
{
    // In colour, the pixels themselves hide what nobody could see.
    auto figures = sheet.scene.page().header.blackAndWhite ? sheet.seenFigures() : std::unordered_map<Slot, Figure>{};
    figures.merge(figuresOfLongPaths(sheet));
    return paintedInTiles(sheet, [&](Tile& tile) {
        paintInFull(tile.pixels, sheet.scene, tile.elements, tile.toPixels, sheet.drawOptions(figures));
    });
}

QImage draftImageOf(const Sheet& sheet)
{
    if (sheet.scene.page().header.blackAndWhite) // A draft would know neither what is left out nor what is unseen.
        return imageOf(sheet);
    return paintedInTiles(sheet,
                          [&](Tile& tile) { paintElements(tile.pixels, sheet.scene, tile.elements, tile.toPixels); });
}

} // namespace nearside
