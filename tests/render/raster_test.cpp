#include "core/render/painter_surface.h"
#include "core/render/raster.h"
#include "core/render/sheet.h"
#include "core/render/specks.h"
#include "tests/support/images.h"
#include "tests/support/painting.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QThreadPool>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

QImage whiteImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    return image;
}

QImage painted(const Scene& scene, QSize size, const Transform& toPixels = {}, bool dark = false)
{
    QImage image = whiteImage(size);
    paintScene(image, scene, toPixels, dark);
    return image;
}

/// By Qt alone, from each element's whole figure.
QImage paintedPlainly(const Scene& scene, QSize size, const Transform& toPixels)
{
    QImage image = whiteImage(size);
    QPainter painter(&image);
    PainterSurface surface(painter, toPixels, {0, 0, 1.0 * size.width(), 1.0 * size.height()});
    for (const Slot slot : scene.page().backToFront())
        drawFigure(surface, scene.figure(slot));
    painter.end();
    return image;
}

/// Lines and shapes of many colours that lie over each other, within a square of that side.
std::vector<Element> jumble(int count, double side, std::string_view text = {})
{
    std::mt19937 random(7);
    const auto upTo = [&](double most) { return static_cast<double>(random() % 10'000) * most / 10'000; };
    std::vector<Element> elements;
    for (int i = 0; i < count; ++i) {
        const Style style{.stroke = Color::rgb(random() & 0xffffff),
                          .width = 1 + upTo(3),
                          .dash = i % 5 == 0 ? Dash::Dashed : Dash::Solid,
                          .fill = Color::rgb(random() & 0xffffff),
                          .opacity = i % 7 == 0 ? 0.5 : 1,
                          .endArrow = i % 4 == 0 ? Arrowhead::Arrow : Arrowhead::None};
        const Point at{upTo(side), upTo(side)};
        if (i % 3 == 0)
            elements.push_back(
                labelled(makeShape(std::to_string(i), std::array{"rectangle", "ellipse", "rounded", "diamond"}[i % 4],
                                   {at.x, at.y, 40 + upTo(80), 30 + upTo(40)}, style),
                         text));
        else
            elements.push_back(makeLine(std::to_string(i), {at, at + Vector::atDegrees(upTo(360)) * upTo(200)}, style));
    }
    return elements;
}

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void fastPathsMatchThePlainOneAndKeepTheStackingOrder()
    {
        constexpr QSize size(160, 160);
        for (const double zoom : {0.03, 0.1, 0.25, 0.6, 1.0, 2.5}) {
            std::vector<Element> elements = jumble(static_cast<int>(30 / zoom) + 20, 160 / zoom);
            const Scene scene(makePage(elements));
            const Transform toPixels = Transform::scaling(zoom, zoom);
            const QImage plain = paintedPlainly(scene, size, toPixels);
            const ImageDifference fast = differenceBetween(painted(scene, size, toPixels), plain);
            std::ranges::reverse(elements);
            const ImageDifference reordered =
                differenceBetween(painted(Scene(makePage(elements)), size, toPixels), plain);
            QVERIFY(fast.most < 96 && fast.mean < 1);
            QVERIFY(reordered.most > 160);
        }
    }

    void specksMatchThePlainPaintingAndKeepTheStackingOrder()
    {
        constexpr QSize size(60, 60);
        constexpr auto shapes = std::to_array({"rectangle", "ellipse", "cylinder", "star", "actor", "text"});
        std::vector<Element> elements;
        for (int i = 0; i < 240; ++i) {
            const Style style{.stroke = black,
                              .width = 1.0 + i % 3,
                              .fill = i % 2 == 0 ? Color::rgb(0xff0000) : Color::rgb(0x00ffff),
                              .opacity = i % 11 == 0 ? 0.5 : 1};
            const int row = i / 16;
            const Frame frame{i % 16 * 113.0, row * 131.0, i % 5 == 0 ? 200 : 160.0, 110, i % 7 == 0 ? 30 : 0.0};
            elements.push_back(makeShape(std::to_string(i), shapes[i % shapes.size()], frame, style));
            if (i % 4 == 3) {
                elements.push_back(makeConnector("to " + std::to_string(i), std::to_string(i - 3), std::to_string(i)));
                elements.back().style = Style{.endArrow = Arrowhead::Arrow};
            }
        }
        const Scene scene(makePage(elements));
        const Transform toPixels = Transform::scaling(0.03, 0.03);
        QImage scratch = whiteImage(size);
        SpeckPainter specks(pixelsOf(scratch), toPixels);
        QVERIFY(specks.paint(scene, slotNamed(scene, "1"), {}) && specks.paint(scene, slotNamed(scene, "to 3"), {}));

        // Qt's own strokes are rough at this size, so the plain picture is painted large and then shrunk.
        const QImage plain = paintedPlainly(scene, size * 16, toPixels.then(Transform::scaling(16, 16)))
                                 .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const ImageDifference fast = differenceBetween(painted(scene, size, toPixels), plain);
        const ImageDifference byQt = differenceBetween(paintedPlainly(scene, size, toPixels), plain);
        QCOMPARE_LT(fast.most, byQt.most + 16);
        QCOMPARE_LT(fast.mean, byQt.mean + 0.5);
        std::ranges::reverse(elements);
        QCOMPARE_GT(differenceBetween(painted(Scene(makePage(elements)), size, toPixels), plain).most, 200);
    }

    void aThinLineHasAsMuchInkAsItsArea()
    {
        for (const double width : {0.3, 0.7, 1.0, 1.5, 6.0}) {
            for (const double degrees : {0, 10, 45, 80, 90}) {
                const Line line{{10.3, 10.6}, Point{10.3, 10.6} + Vector::atDegrees(degrees) * 80};
                const Scene scene(makePage({makeLine("l", line, {.stroke = black, .width = width})}));
                COMPARE_NEAR(inkIn(painted(scene, {100, 100})) / (width * (80 + width * 0.785)), 1, 0.12);
            }
        }
    }

    void aSmallFillIsWhatQtWouldPaint()
    {
        for (const char* shape : {"rectangle", "ellipse", "diamond", "star", "cloud"}) {
            for (const double size : {0.6, 3.0, 11.3, 22.0}) {
                for (const Point corner : {Point{4, 4}, {-0.4, 6.3}, {20.7, 23.2}}) {
                    const Frame frame{corner.x, corner.y, size, size, corner.x == 4 ? 0 : 25.0};
                    const Scene scene(makePage({makeShape("s", shape, frame, {.stroke = {}, .fill = black})}));
                    const QImage image = painted(scene, {30, 30});
                    QVERIFY(differenceBetween(image, paintedPlainly(scene, {30, 30}, {})).most < 64);
                    if (corner.x == 4 && shape == std::string("diamond"))
                        COMPARE_NEAR(inkIn(image), size * size / 2, 0.2);
                }
            }
        }
    }

    void tilesMeetWithNoSeam()
    {
        const Scene scene(makePage(jumble(40, 200, "Some text")));
        for (const double zoom : {0.4, 1.0, 3.3}) {
            const Transform toPixels = Transform::scaling(zoom, zoom);
            QImage tiled = whiteImage({192, 192});
            for (int i = 0; i < 9; ++i) {
                QImage tile = viewOf(tiled, {i % 3 * 64, i / 3 * 64, 64, 64});
                paintScene(tile, scene,
                           toPixels.then(Transform::translation({i % 3 * -64.0, (i - i % 3) / -3.0 * 64})));
            }
            const ImageDifference difference = differenceBetween(tiled, painted(scene, {192, 192}, toPixels));
            QVERIFY(difference.most < 16);
        }
    }

    void aVeryLongLineKeepsItsDashes()
    {
        const Scene scene(makePage({makeLine("l", {{-1e9, 10}, {1e9, 10}}, {.stroke = black, .dash = Dash::Dashed})}));
        const QImage image = painted(scene, {120, 20});
        COMPARE_NEAR(inkIn(image), 10 * (12 + 3.14), 4);
        const QImage shifted = painted(scene, {100, 20}, Transform::translation({-20, 0}));
        QVERIFY(differenceBetween(shifted, image.copy(20, 0, 100, 20)).most < 16);
    }

    void aFarCornerIsSharpAtTheGreatestZoom()
    {
        const Style style{.stroke = black, .width = 0.125, .fill = Color::rgb(0xff0000)};
        const Scene scene(makePage({makeShape("s", "rectangle", {0, 0, 1e9, 1e9}, style)}));
        const Transform toPixels = Transform::translation({-1e9, -1e9})
                                       .then(Transform::scaling(256, 256))
                                       .then(Transform::translation({60, 60}));
        const QImage image = painted(scene, {100, 100}, toPixels);
        QCOMPARE(image.pixel(43, 20), qRgb(255, 0, 0));
        QCOMPARE(image.pixel(44, 20), qRgb(0, 0, 0));
        QCOMPARE(image.pixel(75, 20), qRgb(0, 0, 0));
        QCOMPARE(image.pixel(76, 20), qRgb(255, 255, 255));
    }

    void aVastDrawingStillShowsFromAfar()
    {
        const Scene scene(makePage({makeLine("l", {{0, 5e7}, {1e8, 5e7}}, {.stroke = black})}));
        QVERIFY(inkIn(painted(scene, {100, 100}, Transform::scaling(1e-6, 1e-6))) > 20);
    }

    void darkTurnsLightnessOverAndKeepsHue()
    {
        const Scene scene(makePage({makeShape("s", "rectangle", {0, 0, 40, 40}, {.fill = Color::rgb(0xdbeafe)})}));
        const QColor fill = painted(scene, {40, 40}, {}, true).pixelColor(20, 20);
        QVERIFY(fill.lightness() < 60);
        COMPARE_NEAR(fill.hslHue(), QColor(0xdbeafe).hslHue(), 3);
    }

    void sheetsArePaintedFromAFullThreadPool()
    {
        const Sheet sheet(makePage(jumble(10, 400)));
        QThreadPool& pool = *QThreadPool::globalInstance();
        std::vector<QImage> images(pool.maxThreadCount() + 1);
        for (QImage& image : images)
            pool.start([&] { image = imageOf(sheet); });
        pool.waitForDone();
        QCOMPARE(images.back(), imageOf(sheet));
    }

    void aSheetPaintedInTilesEqualsOnePaintedWhole()
    {
        Sheet sheet(makePage(jumble(40, 400, "Some text")));
        sheet.scale = 1.3;
        const QImage image = imageOf(sheet);
        QVERIFY(image.width() * image.height() > 1 << 18);
        QVERIFY(differenceBetween(image, painted(sheet.scene, image.size(), sheet.toPixels())).most < 16);
    }
};

NEARSIDE_TEST(RasterTest)

#include "raster_test.moc"
