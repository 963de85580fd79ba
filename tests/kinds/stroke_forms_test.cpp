#include "core/edit/elements.h"
#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/render/sheet.h"
#include "tests/support/images.h"
#include "tests/support/painting.h"
#include "tests/support/programs.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

Style broadStyle(LineCap cap, LineJoin join = LineJoin::Miter, double width = 20)
{
    return {.stroke = black, .width = width, .lineCap = cap, .lineJoin = join};
}

Element polylineOf(Polyline points, const Style& style, bool closed = false)
{
    return {"path", Shared(PathBody{std::move(points), closed}), style};
}

/// The page from 0 to 200 each way, as the screen shows it.
QImage screenOf(const Scene& scene, const Transform& toPixels = {})
{
    QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    paintScene(image, scene, toPixels);
    return image;
}

QImage screenOf(std::vector<Element> elements)
{
    return screenOf(Scene(makePage(std::move(elements))));
}

Style styleAfter(const QString& suffix, const Style& style)
{
    const Document document{{makePage({makeLine("l", {{0, 0}, {90, 0}}, style)})}};
    const Reading reading = readDiagram(exportBytes(document, *exportFormatFor(suffix)));
    return *reading.document.pages.front().elements.find("l")->style;
}

} // namespace

/// Ends, corners and dashes.
class StrokeFormsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCapCoversItsOwnArea()
    {
        const auto inkOf = [](LineCap cap) {
            return inkIn(screenOf({makeLine("l", {{50, 50}, {150, 50}}, broadStyle(cap, LineJoin::Round, 10))}));
        };
        COMPARE_NEAR(inkOf(LineCap::Flat), 1000, 2);
        COMPARE_NEAR(inkOf(LineCap::Square), 1100, 2);
        COMPARE_NEAR(inkOf(LineCap::Round), 1078.5, 4);
    }

    void twoLinesMakeTheCornerOfOnePolyline()
    {
        for (const LineCap cap : {LineCap::Flat, LineCap::Square}) {
            for (const LineJoin join : valuesOf<LineJoin>()) {
                for (const double degrees : {20, 40, 90, 135, 180, 250}) {
                    const Style style = broadStyle(cap, join);
                    const Point corner{100.5, 100.5};
                    const Point first = corner + Vector{70, 0};
                    const Point last = corner + Vector::atDegrees(degrees) * 70;
                    const QImage lines =
                        screenOf({makeLine("a", {first, corner}, style), makeLine("b", {last, corner}, style)});
                    const QImage whole = screenOf({polylineOf({first, corner, last}, style)});
                    const QString what = QString("%1 %2 %3").arg(nameOf(cap).data(), nameOf(join).data()).arg(degrees);
                    QVERIFY2(differenceBetween(lines, whole).most < 110, qPrintable(what));
                    QVERIFY2(std::abs(inkIn(lines) - inkIn(whole)) < 8, qPrintable(what));
                }
            }
        }
    }

    void roundEndsAreMitredOnlyWhereTheyMeet()
    {
        const Style style = broadStyle(LineCap::Round);
        const QImage image =
            screenOf({makeLine("a", {{40, 100}, {100, 100}}, style), makeLine("b", {{100, 100}, {100, 160}}, style)});
        COMPARE_NEAR(inkIn(image, {100, 90, 10, 10}), 100, 0.5);
        COMPARE_NEAR(inkIn(image, {30, 90, 10, 10}), 78.5, 1);
    }

    void aWideLineIsMitredToTheEdgeOfAThinOne()
    {
        const QImage image = screenOf({makeLine("wide", {{20, 100}, {100, 100}}, broadStyle(LineCap::Square)),
                                       makeLine("thin", {{100, 100}, {100, 180}}, broadStyle(LineCap::Flat, {}, 4))});
        COMPARE_NEAR(inkIn(image, {98, 90, 4, 20}), 80, 0.5);
        COMPARE_NEAR(inkIn(image, {102, 70, 30, 60}), 0, 0.5);
    }

    void aWideLineDoesNotPokeThroughAThinOneAtASharpCorner()
    {
        const QImage image = screenOf({makeLine("wide", {{120, 100}, {60, 160}}, broadStyle(LineCap::Flat)),
                                       makeLine("thin", {{20, 100}, {120, 100}}, broadStyle(LineCap::Flat, {}, 4))});
        COMPARE_NEAR(inkIn(image, {80, 70, 80, 28}), 0, 0.5);
        COMPARE_NEAR(inkIn(image, {105, 98, 20, 10}), 200, 0.5);
    }

    void aSquareEndLeavesNoSpurAtATOfThreeEnds()
    {
        const Style style = broadStyle(LineCap::Square);
        const QImage image =
            screenOf({makeLine("a", {{20, 100}, {100, 100}}, style), makeLine("b", {{180, 100}, {100, 100}}, style),
                      makeLine("c", {{150, 150}, {100, 100}}, style)});
        COMPARE_NEAR(inkIn(image, {60, 60, 80, 30}), 0, 0.5);
        COMPARE_NEAR(inkIn(image, {60, 90, 80, 20}), 1600, 0.5);
    }

    void reachAndDamageHoldEveryPixel()
    {
        std::mt19937 random(12);
        const auto point = [&] {
            return Point{60 + 40 * static_cast<double>(random() % 3), 60 + 20 * static_cast<double>(random() % 5)};
        };
        for (int round = 0; round < 60; ++round) {
            std::vector<Element> lines;
            for (const char* id : {"a", "b", "c", "d", "e", "f"})
                lines.push_back(makeLine(id, {point(), point()},
                                         broadStyle(valuesOf<LineCap>()[random() % 3],
                                                    valuesOf<LineJoin>()[random() % 3], random() % 2 == 0 ? 2 : 16)));
            lines.front().style.edit().dash = Dash::Dashed;
            Scene scene(makePage(lines));
            for (const Slot slot : scene.page().elements.usedSlots())
                QVERIFY(scene.reach(slot).encloses(scene.figure(slot).bounds()));
            const QImage before = screenOf(scene);
            const std::vector<Rect> damage = scene.apply(removeElements(scene, {slotNamed(scene, "c")}));
            const QImage after = screenOf(scene);
            for (int y = 0; y < before.height(); ++y) {
                for (int x = 0; x < before.width(); ++x) {
                    const auto holds = [&](const Rect& area) { return area.grown(1).contains({x + 0.5, y + 0.5}); };
                    if (std::abs(qGray(before.pixel(x, y)) - qGray(after.pixel(x, y))) > 8)
                        QVERIFY(std::ranges::any_of(damage, holds));
                }
            }
        }
    }

    void svgAndPdfDrawThemAsThePngDoes()
    {
        std::vector<Element> elements;
        for (const LineCap cap : valuesOf<LineCap>()) {
            for (const LineJoin join : valuesOf<LineJoin>()) {
                const Point at{200.0 * static_cast<int>(cap), 200.0 * static_cast<int>(join)};
                Style style = broadStyle(cap, join, 24);
                const auto add = [&](Element element) {
                    element.id = std::to_string(elements.size());
                    elements.push_back(std::move(element));
                };
                add(polylineOf({at + Vector{0, 60}, at, at + Vector{100, 40}}, style));
                add(makeLine({}, {at + Vector{100, 40}, at + Vector{100, 90}}, style));
                style.dashPattern = {2, 1};
                add(makeLine({}, {at + Vector{0, 130}, at + Vector{130, 130}}, style));
            }
        }
        const Document document{{makePage(elements)}};
        const QTemporaryDir folder;
        for (const char* name : {"a.png", "a.svg", "a.pdf"})
            exportDiagram(document, folder.filePath(name), {});
        const QImage png(folder.filePath("a.png"));
        const QImage svg = QImage::fromData(outputOf("rsvg-convert", {folder.filePath("a.svg")}));
        const QImage pdf = QImage::fromData(
            outputOf("pdftocairo", {"-png", "-singlefile", "-scale-to-x", QString::number(png.width()), "-scale-to-y",
                                    QString::number(png.height()), folder.filePath("a.pdf"), "-"}));
        const auto blurred = [&](const QImage& image) {
            return image.scaled(png.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        QCOMPARE_LT(differenceBetween(blurred(svg), blurred(png)).most, 60);
        QCOMPARE_LT(differenceBetween(blurred(pdf), blurred(png)).most, 100);
    }

    void anExportHoldsThePointOfAMitre()
    {
        const Sheet sheet(makePage({polylineOf({{0, -40}, {100, 0}, {0, 40}}, broadStyle(LineCap::Flat))}));
        COMPARE_NEAR(paintedBounds(sheet.scene, sheet.elements).right, 100 + 10 * std::hypot(100, 40) / 40, 1e-9);
        const Sheet sharp(makePage({polylineOf({{0, -10}, {100, 0}, {0, 10}}, broadStyle(LineCap::Flat))}));
        QCOMPARE(paintedBounds(sharp.scene, sharp.elements).right, 110);
    }

    void aShapeKeepsEveryMitreWhenItIsFarLargerThanTheView()
    {
        Style style = broadStyle(LineCap::Flat);
        style.fill = {};
        const QImage image = screenOf({makeBox("box", {100, 100, 1e5, 1e5}, style)});
        COMPARE_NEAR(inkIn(image, {90, 90, 10, 10}), 100, 0.5);
    }

    void aLongZigzagKeepsEveryMitre()
    {
        Polyline zigzag;
        for (int i = 0; i < 400; ++i)
            zigzag.push_back({10.0 * i - 300, i % 2 == 0 ? 100 : 110.0});
        const Style style = broadStyle(LineCap::Flat, LineJoin::Miter, 6);
        const Polyline shown(zigzag.begin() + 20, zigzag.begin() + 60);
        QCOMPARE_LT(differenceBetween(screenOf({polylineOf(zigzag, style)}), screenOf({polylineOf(shown, style)})).most,
                    80);
    }

    void aSquareEndStaysOutOfItsArrowhead()
    {
        Style style = broadStyle(LineCap::Square, LineJoin::Miter, 10);
        style.endArrow = Arrowhead::Open;
        const QImage image = screenOf({makeLine("l", {{50, 100}, {150, 100}}, style)});
        COMPARE_NEAR(inkIn(image, {45, 95, 5, 10}), 50, 0.5);
        QCOMPARE(image.pixelColor(149, 95), Qt::white);
    }

    void dashesAreAsLongWhateverTheirCaps()
    {
        for (const LineCap cap : {LineCap::Flat, LineCap::Square}) {
            Style style = broadStyle(cap, LineJoin::Round, 4);
            style.dashPattern = {5, 2, 1.5, 1.5};
            const QImage image = screenOf({makeLine("l", {{0, 100}, {400, 100}}, style)});
            COMPARE_NEAR(inkIn(image, {40, 90, 80, 20}), 2 * 26 * 4, 1);
        }
        QCOMPARE((Stroking{.pattern = {3}, .cap = LineCap::Flat}.dashLengths(2)), (std::vector<double>{6, 6}));
        QCOMPARE((Stroking{.dash = Dash::Dashed, .cap = LineCap::Flat}.dashLengths(2)), (std::vector<double>{8, 4}));
        QCOMPARE((Stroking{.pattern = {0, 0}}.dashLengths(8)), (std::vector<double>{1, 0}));
    }

    void theyNeedVersionTwoAndReadBack()
    {
        for (const Style& style : {Style{.lineCap = LineCap::Flat}, Style{.lineJoin = LineJoin::Bevel},
                                   Style{.dashPattern = {8, 2.5}}, Style{.startArrow = Arrowhead::Block}}) {
            VERIFY_CONTAINS(writeNative({{makePage({makeLine("l", {}, style)})}}), "\"version\": 2");
            QVERIFY(styleAfter(".nearside.json", style) == style);
        }
    }

    void soDoesAnUngluedLine()
    {
        Element line = makeLine("l", {});
        VERIFY_CONTAINS(writeNative({{makePage({line})}}), "\"version\": 1");
        line.extras.edit().unglued = true;
        VERIFY_CONTAINS(writeNative({{makePage({line})}}), "\"version\": 2");
    }

    void aBadPatternIsRefused()
    {
        const auto errorOf = [](const std::string& pattern) {
            return errorFrom([&] {
                (void)readNative(
                    doubleQuoted("{'startPoint':[0,0],'endPoint':[9,9],'style':{'dashPattern':" + pattern + "}}"));
            });
        };
        QCOMPARE(errorOf("[4,2]"), "");
        VERIFY_CONTAINS(errorOf("[4,-2]"), "1000");
        VERIFY_CONTAINS(errorOf("[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7,8]"), "at most 16 lengths");
    }

    void drawioTakesThemAndGivesThemBack()
    {
        for (const LineCap cap : valuesOf<LineCap>()) {
            const Style style{.width = 4, .lineCap = cap, .lineJoin = LineJoin::Miter, .dashPattern = {8, 2, 1.5, 2}};
            const Style back = styleAfter(".drawio", style);
            QCOMPARE(back.lineCap, cap);
            QCOMPARE(back.lineJoin, LineJoin::Miter);
            QCOMPARE(back.dashPattern, style.dashPattern);
        }
    }

    void drawioTakesArcsAndGivesThemBack()
    {
        const PathBody door{.points = {{0, 80}, {0, 0}, {80, 80}}, .sweeps = {0, 200}};
        const std::string bytes = exportBytes({{makePage({{"door", Shared(door)}})}}, *exportFormatFor(".drawio"));
        VERIFY_CONTAINS(bytes, "shape=stencil(");
        QVERIFY(*readDiagram(bytes).document.pages.front().elements.find("door")->as<PathBody>() == door);
    }

    void pasteStyleTakesThem()
    {
        const Style source{.lineCap = LineCap::Square, .lineJoin = LineJoin::Bevel, .dashPattern = {8, 2}};
        Style style;
        pasteStyle(makeLine("l", {}, source), style);
        QVERIFY(style == source);
    }
};
NEARSIDE_TEST(StrokeFormsTest)

#include "stroke_forms_test.moc"
