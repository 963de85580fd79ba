#include "tests/pictures/placed_pictures.h"
#include "tests/support/images.h"

using namespace nearside;
using namespace nearside::testing;

class PortablePictureTest : public QObject {
    Q_OBJECT

    static bool holdsSecret(const std::string& bytes) { return bytes.find("SECRET") != std::string::npos; }

    static int timesIn(const std::string& text, const char* part)
    {
        return static_cast<int>(QByteArray::fromStdString(text).count(part));
    }

private slots:
    void aJpegLosesItsMetadataAndKeepsItsPixels()
    {
        const std::string clean = encodedAs(noiseImage({40, 20}), "jpeg");
        QCOMPARE(portable(pictureFromBytes(clean)).bytes, clean);
        std::string jpeg = clean + "SECRET" + withExif(clean, 1, "SECRET");
        for (const char marker : {'\xe0', '\xe1', '\xe2', '\xed', '\xee', '\xfe'})
            jpeg = withJpegSegment(jpeg, marker, "SECRET \xff\xd9");
        QCOMPARE(portable(pictureFromBytes(withExif(jpeg, 1, "SECRET"))).bytes, clean);

        const Picture turned = portable(pictureFromBytes(withExif(jpeg, 6, "SECRET")));
        QVERIFY(!holdsSecret(turned.bytes) && turned.bytes.ends_with(clean.substr(20)));
        QCOMPARE(pixelsOf(turned).size(), QSize(20, 40));
        QVERIFY(portable(turned) == turned);
    }

    void aPngLosesItsMetadataAndItsLaterFrames()
    {
        const std::string clean = redAndBlue("png");
        std::string png = clean + "SECRET";
        for (const char* type : {"tEXt", "iTXt", "eXIf", "acTL", "fdAT", "prVt"})
            png = withPngChunk(png, type, "SECRET");
        QCOMPARE(portable(pictureFromBytes(png)).bytes, clean);
    }

    void whatIsMadeAnewHoldsOnlyWhatIsSeen()
    {
        QImage image(2, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, 0x80123456);
        image.setPixel(1, 0, 0x00abcdef);
        image.setText("Description", "SECRET");
        for (const char* format : {"png", "tiff"}) {
            const Picture made = portable(pictureFromBytes(encodedAs(image, format)));
            QCOMPARE(made.mimeType, "image/png");
            QVERIFY(!holdsSecret(made.bytes) && portable(made) == made);
            QCOMPARE(decodedByQt(made.bytes).pixel(0, 0), 0x80123456U);
            QCOMPARE(decodedByQt(made.bytes).pixel(1, 0), 0U);
        }
    }

    void anSvgLosesWhatIsNotSeen_data()
    {
        QTest::addColumn<QString>("content");
        const QString text = "<text x='9' y='60' %1>SECRET</text>";
        const QString photo =
            QString::fromStdString(dataUrlOf({"image/jpeg", withExif(redAndBlue("jpeg"), 1, "SECRET")}));
        QTest::newRow("about it") << "<!--SECRET--><?a "
                                     "SECRET?><title>SECRET</title><desc>SECRET</desc><metadata><a>SECRET</a></"
                                     "metadata><script>SECRET</script><g>SECRET</g>";
        QTest::newRow("editors")
            << "<e:view xmlns:e='SECRET'/><rect id='SECRET' class='SECRET' e:f='SECRET' data-a='SECRET' "
               "aria-label='SECRET' onclick='SECRET' style='-inkscape-a:SECRET' width='9' height='9'/>";
        QTest::newRow("links")
            << "<a href='SECRET'><rect width='9' height='9' style='fill:url(SECRET);stroke:red'/></a><image "
               "href='SECRET.png'/><style>/*SECRET*/@import 'SECRET';</style>";
        QTest::newRow("unused") << "<defs>" + text.arg("") + "</defs><symbol id='SECRET'/>";
        QTest::newRow("not displayed") << text.arg("display='none'") + text.arg("visibility='hidden'");
        QTest::newRow("by a sheet")
            << "<style>.a{display:none}</style><g class='a'><path d='M0 0H9V9z' fill='SECRET'/>" + text.arg("") +
                   "</g>";
        QTest::newRow("transparent") << text.arg("opacity='0'") + text.arg("fill='none'") + text.arg("fill='#0000'");
        QTest::newRow("off the canvas") << text.arg("transform='translate(500)'") +
                                               "<rect x='-99' width='9' height='9' fill='SECRET'/>";
        QTest::newRow("clipped") << "<clipPath id='c'><rect width='5' height='5'/></clipPath>" +
                                        text.arg("clip-path='url(#c)'");
        QTest::newRow("covered") << text.arg("") + "<rect y='40' width='200' height='40'/>";
        const QString shape = "<circle cx='60' cy='65' r='20' fill='SECRET'/>";
        const QString bar = "<rect y='40' width='200' height='50'/>";
        QTest::newRow("a covered shape") << shape + bar;
        QTest::newRow("under a cover that fits closely") << shape + "<circle cx='60' cy='65' r='22' fill='red'/>";
        QTest::newRow("a covered group") << "<g stroke='SECRET'>" + shape +
                                                "<path d='M9 50h9v9z'/></g><g transform='translate(1)'>" + bar + "</g>";
        QTest::newRow("a covered copy") << "<defs><g id='a'>" + shape + "</g></defs><use href='#a'/>" + bar;
        QTest::newRow("white on white") << "<rect y='40' width='200' height='40' fill='white'/>" +
                                               text.arg("fill='white'");
        QTest::newRow("a line of a text") << "<text x='9' y='60'>One<tspan x='9' y='500'>SECRET</tspan></text>";
        QTest::newRow("a clear span") << "<text x='9' y='60'>One<tspan opacity='0'>SECRET</tspan></text>";
        QTest::newRow("in a symbol") << "<symbol id='s'><circle r='9'/>" + text.arg("fill='none'") +
                                            "</symbol><use href='#s'/>";
        QTest::newRow("hidden HTML") << "<g display='none'><foreignObject><p>SECRET</p></foreignObject></g>";
        QTest::newRow("a photograph") << "<image y='50' href='" + photo + "'/>";
    }

    void anSvgLosesWhatIsNotSeen()
    {
        QFETCH(QString, content);
        const std::string svg =
            svgWith("width='200' height='100'", content.toStdString() + "<text x='20' y='20'>Shown</text>");
        const Picture made = portable(pictureFromBytes(svg));
        VERIFY_CONTAINS(made.bytes, ">Shown<");
        QVERIFY2(!holdsSecret(made.bytes), made.bytes.c_str());
        if (const auto at = made.bytes.find("data:"); at != std::string::npos)
            QVERIFY(!holdsSecret(bytesOfDataUrl(made.bytes.substr(at, made.bytes.find('"', at) - at))));
        QCOMPARE(differenceBetween(pictureShownAs(made.bytes), pictureShownAs(svg)).most, 0);
        QCOMPARE(portable(made).bytes, made.bytes);
    }

    void aShapeThatShowsAtAllStays_data()
    {
        QTest::addColumn<QString>("over");
        const QString bar = "<rect width='200' height='100' %1/>";
        QTest::newRow("translucent") << bar.arg("fill-opacity='0.99'");
        QTest::newRow("in a faded group") << "<g opacity='0.99'>" + bar.arg("") + "</g>";
        QTest::newRow("a frame") << "<style>rect{fill:none}</style>" + bar.arg("stroke='red'");
        QTest::newRow("a pinhole") << "<path fill-rule='evenodd' d='M0 0H200V100H0zM60 50h.2v.2h-.2z'/>";
        QTest::newRow("all but a rim") << "<circle cx='60' cy='50' r='19.9'/>";
        QTest::newRow("blended") << bar.arg("fill='yellow' style='mix-blend-mode:multiply'");
        QTest::newRow("blended by a sheet")
            << "<style>rect{mix-blend-mode:multiply}</style>" + bar.arg("fill='yellow'");
        QTest::newRow("masked") << "<mask id='m'>" + bar.arg("fill='gray'") + "</mask>" + bar.arg("mask='url(#m)'");
        QTest::newRow("a stand-in for HTML")
            << "<switch><foreignObject width='9' height='9'><p>Hi</p></foreignObject>" + bar.arg("") + "</switch>";
        QTest::newRow("copied to the front") << bar.arg("") + "<use href='#a'/>";
    }

    void aShapeThatShowsAtAllStays()
    {
        QFETCH(QString, over);
        const std::string shape = "<circle id='a' cx='60' cy='50' r='20' fill='teal'/>";
        const Picture made =
            portable(pictureFromBytes(svgWith("width='200' height='100'", shape + over.toStdString())));
        VERIFY_CONTAINS(made.bytes, "teal");
    }

    void unseenWordsThatTakeRoomMakeItPixels()
    {
        const Picture made = portable(pictureFromBytes(
            svgWith("width='200' height='40'", "<text y='20'><tspan fill='none'>SECRET</tspan>Shown</text>")));
        QCOMPARE(made.mimeType, "image/png");
    }

    void aRepeatedPictureIsInAnSvgOnce()
    {
        const std::string jpeg = withExif(redAndBlue("jpeg"), 3);
        const Document document = diagramHolding({placedPicture("a", jpeg, {0, 0, 40, 20}, {.opacity = 0.5}),
                                                  placedPicture("b", jpeg, {50, 0, 40, 20}),
                                                  placedPicture("c", jpeg, {0, 40, 80, 60, 90, true})});
        QCOMPARE(timesIn(exportBytes(document, *exportFormatFor(".svg")), "base64"), 1);
        QVERIFY(differenceBetween(shownAs(document, ".svg"), shownAs(document)).mean < 3);
    }

    void rsvgOpensALargePictureWithNoSeam()
    {
        // It is dark and shown small, so any ground between its strips would be light, and any doubling dark.
        for (const QRgb alpha : {0xff000000U, 0x80000000U}) {
            QImage noise = noiseImage({1900, 1700}, QImage::Format_ARGB32);
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(noise.bits()), noise.sizeInBytes() / sizeof(QRgb)))
                pixel = (pixel & 0x7f7f7f) | alpha;
            const std::string png = encodedAs(noise, "png");
            QVERIFY(png.size() > 8'000'000);
            const QImage image = shownAs(diagramHolding({placedPicture("p", png, {0, 0, 101, 101})}), ".svg");
            for (int y = 1; y < 100; ++y)
                COMPARE_NEAR(inkIn(image, {1, y, 99, 1}) / 99, 0.75 * qAlpha(alpha) / 255, 0.02);
        }
    }

    void pillowOpensAPngThatCarriesALargeDiagram()
    {
        const Document document =
            diagramHolding({placedPicture("p", encodedAs(noiseImage({700, 700}), "png"), {0, 0, 20, 20})});
        const QString script = "import sys, PIL.Image; print(PIL.Image.open(sys.argv[1]).convert('RGB').size)";
        QCOMPARE(outputOnExport(document, ".nearside.png", "/usr/bin/python3", {"-c", script, "IN"}), "(40, 40)\n");
        const Reading reading = readDiagram(exportBytes(document, *exportFormatFor(".nearside.png")));
        QVERIFY(!reading.imported);
        QCOMPARE(pixelsOf(*reading.document.pages[0].elements.find("p")->as<ImageBody>()->picture),
                 noiseImage({700, 700}));
    }
};

NEARSIDE_TEST(PortablePictureTest)

#include "portable_picture_test.moc"
