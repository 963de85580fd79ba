#include "core/render/raster.h"
#include "tests/benchmarks/drawings/drawings.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/painting.h"
#include "tests/support/test.h"
#include "ui/canvas/tile_cache.h"

#include <QPainter>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A scene seen through tiles that get no time, so that each frame does the least work that it can.
struct Screen {
    Screen(const std::string& drawing, std::size_t count)
        : scene(bench::documentOf(bench::elementsOf({drawing, count})).pages.front())
    {
        viewport.resize({1.0 * image.width(), 1.0 * image.height()}, 1);
    }

    bool paintFrame()
    {
        image.fill(paper == Qt::white ? Qt::red : Qt::white); // Opaque paper must hide all that was there.
        QPainter painter(&image);
        return tiles.paint(painter, scene, viewport, false, paper);
    }

    /// Returns how many frames that took.
    int sharpen()
    {
        int frames = 1;
        while (!paintFrame())
            ++frames;
        return frames;
    }

    void replace(Slot slot, const Element& after)
    {
        Change change{scene.page().id};
        change.replace(scene[slot], after);
        tiles.invalidate(scene.apply(change));
    }

    /// From the same view, painted whole with no cache.
    [[nodiscard]] ImageDifference error() const
    {
        QImage plain(image.size(), image.format());
        plain.fill(Qt::white);
        paintScene(plain, scene, viewport.toScreen());
        return differenceBetween(image, plain);
    }

    Scene scene;
    Viewport viewport;
    QColor paper = Qt::white;
    TileCache tiles{std::chrono::milliseconds(0)};
    QImage image{400, 300, QImage::Format_ARGB32_Premultiplied};
};

/// Transparent tiles round otherwise than paint on white does.
constexpr int rounding = 16;

} // namespace

class TileCacheTest : public QObject {
    Q_OBJECT

private slots:
    void tilesShowWhatOnePaintingShows_data()
    {
        QTest::addColumn<QString>("drawing");
        for (const char* name : {"lines", "diagram", "long", "spot"})
            QTest::newRow(name) << name;
    }

    void tilesShowWhatOnePaintingShows()
    {
        QFETCH(QString, drawing);
        Screen screen(drawing.toStdString(), 300);
        for (const double zoom : {0.2, 1.0}) {
            screen.paper = zoom < 1 ? Qt::white : Qt::transparent;
            screen.viewport.zoomTo(zoom, {});
            screen.sharpen();
            screen.viewport.scrollBy({-37, 21});
            screen.sharpen();
            QVERIFY(inkIn(screen.image) > 100);
            QVERIFY(screen.error().most < rounding);
        }
    }

    void anEditIsPaintedInItsPlaceInTheStack()
    {
        Screen screen("spot", 200);
        screen.sharpen();
        const QImage before = screen.image;
        const Element original = screen.scene[100];
        Element wide = makeLine(original.id, {{20, 90}, {380, 280}}, {.stroke = Color::rgb(0xffcc00), .width = 60});
        wide.order = original.order;
        screen.replace(100, wide);
        screen.sharpen();
        QVERIFY(differenceBetween(screen.image, before).most > 100);
        QVERIFY(screen.error().most < rounding);
        screen.replace(100, original);
        screen.sharpen();
        QVERIFY(differenceBetween(screen.image, before).most < rounding);
    }

    void aCrowdedTileIsPaintedOverManyFrames()
    {
        Screen screen("spot", 1000);
        screen.paintFrame();
        QVERIFY(screen.tiles.elementsPainted() < 100);
        QVERIFY(screen.sharpen() > 10);
        QVERIFY(screen.error().most < rounding);
    }

    void anEditWhileATileIsHalfPaintedIsNotLost()
    {
        Screen screen("spot", 1000);
        while (screen.tiles.elementsPainted() < 500)
            screen.paintFrame();
        screen.replace(0, makeLine("e0", {{5, 100}, {180, 5}}, {.stroke = black}));
        screen.sharpen();
        QVERIFY(screen.error().most < rounding);
    }

    void aZoomShowsTheOldPictureAtOnceAndThenSharpens()
    {
        Screen screen("lines", 300);
        screen.viewport.zoomTo(0.4, {});
        screen.sharpen();
        screen.viewport.zoomTo(0.6, {});
        QVERIFY(!screen.paintFrame());
        const double blurred = inkIn(screen.image);
        screen.sharpen();
        COMPARE_NEAR(blurred / inkIn(screen.image), 1, 0.1);
        QVERIFY(screen.error().most < rounding);
    }
};

NEARSIDE_TEST(TileCacheTest)

#include "tile_cache_test.moc"
