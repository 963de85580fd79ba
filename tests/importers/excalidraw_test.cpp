#include "core/encoding/inflate.h"
#include "core/figure/arrowheads.h"
#include "core/pictures/picture.h"
#include "core/pictures/png_writer.h"
#include "core/text/text_layout.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace nearside;
using namespace nearside::testing;

class ExcalidrawTest : public QObject {
    Q_OBJECT

    static Imported sketch() { return Imported(fixture("sketch.excalidraw")); }

    /// The fixture, packed as Excalidraw packs a scene for a picture.
    static QString envelope()
    {
        const std::string packed = deflated(fixture("sketch.excalidraw"), Packing::Zlib);
        const QJsonObject object{{"compressed", true}, {"encoded", QString::fromLatin1(QByteArrayView(packed))}};
        return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    }

private slots:
    void shapesKeepTheirLookAndTheirBoundText()
    {
        const Imported file = sketch();
        QCOMPARE(file.shape("cart").frame, (Frame{0, 0, 100, 60}));
        QCOMPARE(file["cart"].text(), "Full cart");
        const Style& style = *file["cart"].style;
        QCOMPARE(style.stroke.hex() + style.fill.hex() + style.textColor.hex(), "#1971c2#a5d8ff#dc143c");
        QCOMPARE(style.dash, Dash::Dashed);
        QVERIFY(style.cornerRadius > 0);
        QCOMPARE(file.shape("paid").shape, "diamond");
        QVERIFY(file["paid"].extras->locked);
        QCOMPARE(file.page().header.background.hex(), "#fffce8");
        QVERIFY(!file.page().elements.find("cart-text"));
    }

    void hatchingBecomesATint()
    {
        const Imported file = sketch();
        QCOMPARE(file["paid"].style->fill, Color::rgb(0xff0000).faded(0.3));
        VERIFY_CONTAINS(file.notes(), "Hatched fills drawn as tints: 1");
    }

    void theLabelOfADeletedShapeBecomesFreeText()
    {
        const Imported file = sketch();
        QVERIFY(!file.page().elements.find("gone"));
        QCOMPARE(file.shape("orphan").shape, "text");
        QCOMPARE(file.shape("orphan").frame.rotation, 90);
        QCOMPARE(file["orphan"].text(), "Left behind");
    }

    void arrowsStayGluedWhereTheyWere()
    {
        const Imported file = sketch();
        QCOMPARE(file.ends("link"), "cart>paid");
        QCOMPARE(file.course("link"), (Polyline{{105, 30}, {295, 30}}));
        QCOMPARE(file.ends("back"), "paid>cart");
        QCOMPARE(file.routing("back").route, Route::Elbow);
        QCOMPARE(file.course("back"), (Polyline{{360, 75}, {360, 105}, {50, 105}, {50, 65}}));
    }

    void anArrowsLabelSitsOnItsMiddleWithWholeWords()
    {
        const Imported file = sketch();
        Label middle = Label::plain("pay by\ncreditcard");
        middle.spot = LabelSpot::Fixed;
        QCOMPARE(file["link"].extras->labels, std::vector{middle});
    }

    void aWordTooLongForItsRoomIsBroken()
    {
        const Figure box = figureOf(Imported(fixture("long-word.excalidraw"))["r"]);
        QCOMPARE(box.texts.at(0).layout->lines.size(), 3);
        QVERIFY(box.bounds().width() < 143);

        const Imported file = sketch();
        QCOMPARE(figureOf(file["link"], Course{file.course("link")}).texts.at(0).layout->lines.size(), 3);

        const Imported free(doubleQuoted("{'type':'excalidraw','elements':[{'id':'t','type':'text','autoResize':false,"
                                         "'width':60,'text':'abcdef\\nghijkl','originalText':'abcdefghijkl'}]}"));
        QCOMPARE(figureOf(free["t"]).texts.at(0).layout->lines.size(), 2);
    }

    void anSvgIsCroppedToo()
    {
        std::string bytes = fixture("clipped.excalidraw");
        bytes.insert(bytes.find(doubleQuoted("'angle': 0.6")),
                     doubleQuoted("'crop':{'x':0,'y':0,'width':40,'height':40,'naturalWidth':80,'naturalHeight':40},"));
        const QImage pixels = pixelsOf(*Imported(bytes)["slanted.uncut"].as<ImageBody>()->picture);
        QVERIFY(!pixels.isNull());
        QCOMPARE(pixels.width(), pixels.height());
    }

    void aShortArrowHasASmallHead()
    {
        const Imported file(
            doubleQuoted("{'type':'excalidraw','elements':[{'id':'short','type':'arrow','points':[[0,0],[20,0]]},"
                         "{'id':'long','type':'arrow','points':[[0,0],[200,0]]}]}"));
        QVERIFY(headSize(*file["short"].style) < 10);
        COMPARE_NEAR(headSize(*file["long"].style), 19, 0.1);
    }

    void onlyAnOldArrowGetsAHeadUnasked()
    {
        const Imported file = sketch();
        QCOMPARE(file["old"].style->endArrow, Arrowhead::Open);
        QCOMPARE(file.routing("old").route, Route::Curved);
        QCOMPARE(file["back"].style->endArrow, Arrowhead::None);
        QCOMPARE(file["back"].style->startArrow, Arrowhead::Many);
    }

    void closedLinesAndFreehandBecomePaths()
    {
        const Imported file = sketch();
        QCOMPARE(file.path("wedge"), (PathBody{{{340, 220}, {300, 220}, {300, 200}}, true}));
        QCOMPARE(file.path("ink"), (PathBody{{{400, 200}, {410, 200}, {410, 230}}, false, true}));
    }

    void groupsNestAndFramesCarry()
    {
        const Imported file = sketch();
        QCOMPARE(file.page().ancestry(file["cart"].extras->group), (std::vector<Id>{"inner", "outer"}));
        QCOMPARE(file["paid"].extras->group, "outer");
        QVERIFY(file.shape("frame").container);
        QCOMPARE(file["frame"].text(), "Checkout");
    }

    void picturesAreFlippedAndCropped()
    {
        const Imported file = sketch();
        QVERIFY(file["dot"].frame()->flipX);
        QCOMPARE(pixelsOf(*file["dot"].as<ImageBody>()->picture).size(), QSize(2, 1));
        const QImage half = pixelsOf(*file["half"].as<ImageBody>()->picture);
        QCOMPARE(half.size(), QSize(1, 1));
        QCOMPARE(half.pixelColor(0, 0), QColor(Qt::blue));
    }

    void whatCannotBeShownBecomesABox()
    {
        const Imported file = sketch();
        QCOMPARE(file.shape("film").original, "embeddable");
        QCOMPARE(file["film"].text(), "https://example.org/film");
        QCOMPARE(file.shape("lost").frame, (Frame{100, 300, 80, 40}));
        VERIFY_CONTAINS(file.notes(), "Shapes drawn as plain boxes: 2");
    }

    void readsTheClipboard()
    {
        const Imported file(doubleQuoted("{'type':'excalidraw/clipboard','elements':[{'id':'a','type':'ellipse',"
                                         "'x':10,'y':10,'width':-4,'height':6}]}"));
        QCOMPARE(file.shape("a").frame, (Frame{6, 10, 4, 6}));
    }

    void readsTheSceneInsideAnSvg()
    {
        const std::string svg = "<svg><!-- payload-type:application/vnd.excalidraw+json --><!-- payload-version:2 -->"
                                "<!-- payload-start -->" +
                                envelope().toLatin1().toBase64().toStdString();
        QVERIFY(Imported(svg + "<!-- payload-end --></svg>").page() == sketch().page());
        VERIFY_CONTAINS(errorFrom([&] { return readDiagram(svg); }), "cut off");
    }

    void readsTheSceneInsideAPng()
    {
        const QByteArray data = QByteArray("application/vnd.excalidraw+json") + '\0' + envelope().toLatin1();
        QByteArray chunk(4, '\0');
        qToBigEndian(static_cast<quint32>(data.size()), chunk.data());
        QImage pixel(1, 1, QImage::Format_RGB32);
        pixel.fill(Qt::white);
        std::string png = pngOf(pixel);
        constexpr std::size_t endChunkSize = 12;
        png.insert(png.size() - endChunkSize, (chunk + "tEXt" + data + "crc.").toStdString());
        QVERIFY(Imported(png).page() == sketch().page());
    }
};

NEARSIDE_TEST(ExcalidrawTest)

#include "excalidraw_test.moc"
