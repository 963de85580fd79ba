#include "core/formats/export.h"
#include "core/pictures/picture.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

#include <QImage>

using namespace nearside;
using namespace nearside::testing;

/// The fixture's frame runs from (0, 0) to (300, 300).
class FrameClipTest : public QObject {
    Q_OBJECT

    const Imported file_{fixture("clipped.excalidraw")};

    [[nodiscard]] bool shows(const Id& id) const { return file_.page().layerOf(file_[id]).visible; }

private slots:
    void aShapeStopsAtItsFrame()
    {
        QCOMPARE(file_.shape("bar").frame, (Frame{200, 20, 100, 40}));
        for (const PaintedPath& painted : figureOf(file_["bar"]).paths) {
            QVERIFY(painted.fill.visible() != painted.stroke.visible());
            QVERIFY(painted.fill.visible() || painted.path.distanceTo({300, 40}) > 19);
        }
        QVERIFY(figureOf(file_["turned"]).bounds().bottom < 301.1);
    }

    void theWholeIsKeptOnAHiddenLayer()
    {
        QVERIFY(shows("bar") && !shows("bar.uncut"));
        QCOMPARE(file_.shape("bar.uncut").frame, (Frame{200, 20, 300, 40}));
        QCOMPARE(file_["bar.uncut"].text(), "Shown and then a secret");
        VERIFY_CONTAINS(file_.notes(), doubleQuoted("kept whole on the hidden layer 'Uncut': 8"));
    }

    void onlyWhatExcalidrawClipsIsCut()
    {
        for (const Id id : {"inside", "link", "astray", "stranger"})
            QVERIFY2(shows(id) && !file_.page().elements.find(id + ".uncut"), id.c_str());
        QVERIFY(!shows("grouped"));

        std::string unclipped = fixture("clipped.excalidraw");
        unclipped.insert(1, doubleQuoted("'appState':{'frameRendering':{'clip':false}},"));
        QCOMPARE(Imported(unclipped).page().header.layers.size(), 1);
    }

    void linesBecomeThePartsWithinAndStayGlued()
    {
        QCOMPARE(file_.ends("link"), "inside>bar");
        QCOMPARE(file_.course("link"), (Polyline{{85, 40}, {195, 40}}));
        QCOMPARE(file_.ends("out"), "inside>astray");
        QCOMPARE(file_.course("out"), (Polyline{{50, 65}, {50, 300}}));
        QCOMPARE(file_["out"].style->startArrow, Arrowhead::Circle);
        QCOMPARE(file_["out"].style->endArrow, Arrowhead::None);
        QCOMPARE(file_.path("hook").points, (Polyline{{250, 80}, {300, 80}}));
        QCOMPARE(file_.path("hook.2").points, (Polyline{{300, 100}, {250, 100}}));
    }

    void textKeepsItsPlaceAndLosesWhatIsOutside()
    {
        QCOMPARE(file_["bar"].text(), "Shown an");
        QCOMPARE(file_["list"].text(), "one\ntwo");
        for (const Id id : {"bar", "list"}) {
            const Rect cut = figureOf(file_[id]).texts.front().bounds();
            QVERIFY(cut.topLeft().near(figureOf(file_[id + ".uncut"]).texts.front().bounds().topLeft(), 0.3));
        }
    }

    void aPictureLosesThePixelsOutside()
    {
        QCOMPARE(*file_["photo"].frame(), (Frame{260, 120, 40, 40}));
        const QImage pixels = pixelsOf(*file_["photo"].as<ImageBody>()->picture);
        QCOMPARE(pixels.size(), QSize(40, 40));
        QCOMPARE(pixels.pixelColor(0, 0), QColor(Qt::red));
        QVERIFY(pixels.pixelColor(35, 0).blue() < 128);

        const ImageBody& slanted = *file_["slanted"].as<ImageBody>();
        QCOMPARE(alphaAt(slanted.picture, slanted.frame.fractionOf({295, 220})), 1);
        QCOMPARE(alphaAt(slanted.picture, slanted.frame.fractionOf({305, 220})), 0);
    }

    void nothingShowsBesideTheFrame()
    {
        const Document document = readDiagram(fixture("clipped.excalidraw")).document;
        const std::string svg = exportBytes(document, *exportFormatFor(".svg"));
        VERIFY_CONTAINS(svg, "Shown");
        QCOMPARE(svg.find("secret"), std::string::npos);
        // The picture is as wide as the frame, the stranger on its left, and its margins.
        QVERIFY(QImage::fromData(QByteArray::fromStdString(exportBytes(document, *exportFormatFor(".png")))).width() <
                380);
    }
};

NEARSIDE_TEST(FrameClipTest)

#include "frame_clip_test.moc"
