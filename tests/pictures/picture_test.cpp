#include "core/encoding/inflate.h"
#include "tests/pictures/placed_pictures.h"

#include <QColorSpace>

using namespace nearside;
using namespace nearside::testing;

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureOpensAtItsOwnSize()
    {
        const std::string box = "<rect width='20' height='20' fill='red'/>";
        for (const std::string& bytes :
             {redAndBlue("png"), redAndBlue("jpeg"), redAndBlue("bmp"), redAndBlue("webp"), redAndBlue("tiff"),
              svgHolding(box), "\xef\xbb\xbf" + svgHolding("\r\n" + box), deflated(svgHolding(box), Packing::Gzip),
              svgShowing(dataUrlOf({"image/png", redAndBlue("png")})),
              svgShowing(dataUrlOf({"image/webp", redAndBlue("webp")})),
              svgShowing(dataUrlOf({"image/svg+xml", svgHolding(box)}))}) {
            const Reading reading = readDiagram(bytes);
            QVERIFY(reading.imported && reading.notes.empty());
            for (const char* suffix : everyPictureSuffix) {
                const QImage image = shownAs(reading.document, suffix);
                QCOMPARE(image.size(), QSize(40, 20));
                QVERIFY2(isRed(image.pixel(5, 10)) && !isRed(image.pixel(35, 10)), suffix);
            }
        }
    }

    void wordsAreNoPicture()
    {
        for (const char* words : {"BMI = mass / height", "BM", "GIF8", "GIF89a is the later version", "RIFF or WEBP",
                                  "II* is a grade", "icns", "8BPS"})
            QCOMPARE(pictureTypeOf(words), "");
    }

    void aTypeThatCannotOpenIsNamed()
    {
        for (const auto& [hex, name] : {std::pair("0000001c 66747970 61766966 00000000", "AVIF"),
                                        {"0000001c 66747970 6d696631 00000000 6d696631 61766966", "AVIF"},
                                        {"00000018 66747970 68656963 00000000", "HEIC"},
                                        {"ff0afa7f", "JPEG XL"},
                                        {"00000100 0100 10100000 0100", "ICO"},
                                        {"38425053 0001 00000000", "Photoshop"}}) {
            const std::string bytes = QByteArray::fromHex(hex).toStdString();
            VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(bytes); }), name);
        }
    }

    void aPictureStandsAsItsCameraSays()
    {
        QImage stored(40, 20, QImage::Format_RGB32);
        for (int i = 0; i < 40 * 20; ++i)
            stored.setPixel(i % 40, i / 40, i % 40 < 20 && i / 40 < 10 ? qRgb(255, 0, 0) : qRgb(0, 0, 255));
        // Where the stored top left is seen.
        const std::array<QPoint, 8> corners{{{4, 4}, {35, 4}, {35, 15}, {4, 15}, {4, 4}, {15, 4}, {15, 35}, {4, 35}}};
        for (int code = 1; code <= 8; ++code) {
            const std::string webp =
                encodedAs(stored, "webp") + "EXIF" + std::string("\x1a\0\0\0", 4) + exifSaying(code);
            for (const auto& [bytes, suffix] :
                 {std::pair(withExif(encodedAs(stored, "jpeg"), code), ".png"),
                  {withExif(encodedAs(stored, "jpeg"), code), ".svg"},
                  {withExif(encodedAs(stored, "jpeg"), code), ".pdf"},
                  {withPngChunk(encodedAs(stored, "png"), "eXIf", exifSaying(code)), ".svg"},
                  {webp, ".png"}}) {
                const QImage image = pictureShownAs(bytes, suffix);
                QCOMPARE(image.size(), code <= 4 ? QSize(40, 20) : QSize(20, 40));
                COMPARE_COLOUR(image.pixel(corners[code - 1]), 0xff0000);
            }
        }
    }

    void coloursAreThoseThatTheProfileMeans()
    {
        QImage wide(20, 20, QImage::Format_RGB32);
        wide.fill(0xff3c9646);
        const std::string plain = encodedAs(wide, "png");
        wide.setColorSpace(QColorSpace::AdobeRgb);
        for (const char* suffix : everyPictureSuffix)
            COMPARE_COLOUR(pictureShownAs(encodedAs(wide, "png"), suffix).pixel(9, 9), 0x00973d, 3);
        const std::string jpeg = encodedAs(wide, "jpeg");
        for (const char* suffix : {".png", ".pdf"})
            COMPARE_COLOUR(pictureShownAs(jpeg, suffix).pixel(9, 9), 0x00973d, 4);
        QVERIFY(decodedByQt(portable(pictureFromBytes(jpeg)).bytes).colorSpace() == QColorSpace(QColorSpace::AdobeRgb));

        const auto withGamma = [&](const char* hex) {
            return withPngChunk(plain, "gAMA", QByteArray::fromHex(hex).toStdString());
        };
        COMPARE_COLOUR(pictureShownAs(withGamma("000186a0"), ".svg").pixel(9, 9), 0x85ca8f, 2);
        COMPARE_COLOUR(pictureShownAs(withGamma("0000b18f"), ".svg").pixel(9, 9), 0x3c9646, 0);
    }

    void aCropKeepsOnlyThatPart()
    {
        const std::string svg = svgHolding("<rect width='20' height='20' fill='red'/><text x='22' y='15'>Cut</text>");
        for (const std::string& bytes : {redAndBlue("png"), redAndBlue("jpeg"), redAndBlue("webp"), svg}) {
            const QImage part = decodedByQt(cropped(pictureFromBytes(bytes), {0, 0, 0.4, 0.8}).bytes);
            QCOMPARE(part.width(), part.height());
            QVERIFY(isRed(part.pixel(1, 1)) && isRed(part.pixel(part.rect().bottomRight())));
        }
        const Picture turned = pictureFromBytes(withExif(redAndBlue("jpeg"), 6));
        COMPARE_COLOUR(pixelsOf(cropped(turned, {0, 0.6, 1, 1})).pixel(10, 1), 0x0000ff);
        VERIFY_CONTAINS(errorFrom([&] { (void)cropped(turned, {2, 0, 3, 1}); }), "leaves nothing");
    }

    void alphaIsWhatThePixelsCover()
    {
        QImage half(2, 1, QImage::Format_ARGB32);
        half.setPixel(0, 0, 0xff000000);
        half.setPixel(1, 0, 0);
        for (const std::string& bytes : {encodedAs(half, "png"), svgHolding("<rect width='20' height='20'/>")}) {
            QCOMPARE(alphaAt(pictureFromBytes(bytes), {0.25, 0.5}), 1.0);
            QCOMPARE(alphaAt(pictureFromBytes(bytes), {1, 1}), 0.0);
        }
        QCOMPARE(alphaAt(pictureFromBytes(redAndBlue("jpeg")), {1, 1}), 1.0);
    }

    void tooManyPixelsAreRefusedFromTheHeader()
    {
        const std::string png =
            redAndBlue("png").replace(16, 8, QByteArray::fromHex("00004e20 00004e20").toStdString());
        const std::string url = dataUrlOf({"image/png", png});
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(png); }), "20000 × 20000 pixels is past the limit");
        VERIFY_CONTAINS(errorFrom([&] { (void)pictureFromDataUrl(url); }), "past the limit");
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(svgShowing(url)); }), "past the limit");
    }

    void aCutOffPictureIsAnError()
    {
        VERIFY_CONTAINS(errorFrom([] { (void)readDiagram(redAndBlue("png").substr(0, 80)); }), "cut off");
        VERIFY_CONTAINS(errorFrom([] { (void)readDiagram(svgHolding("<g>")); }), "line 1");
    }

    void aDamagedPictureIsNamedAndCrossedOut()
    {
        const std::string jpeg = encodedAs(noiseImage({40, 40}), "jpeg");
        const Element png = placedPicture("cut png", redAndBlue("png").substr(0, 80), {0, 0, 100, 100});
        Notes notes;
        notePictureFaults(diagramHolding({png, placedPicture("whole", jpeg, {0, 0, 9, 9}),
                                          placedPicture("cut jpeg", jpeg.substr(0, jpeg.size() / 2), {0, 0, 9, 9})}),
                          notes);
        VERIFY_CONTAINS(notes.lines().at(0), "damaged: 2 (\"cut png\", \"cut jpeg\")");
        for (const char* suffix : everyPictureSuffix) {
            const QImage image = shownAs(diagramHolding({png}), suffix);
            QVERIFY2(qRed(image.pixel(50, 50)) < 230 && qRed(image.pixel(50, 20)) == 255, suffix);
        }
    }

    void aDataUrlMayBePercentEncoded()
    {
        const Picture picture{"image/svg+xml", svgHolding("")};
        const std::string encoded = QByteArray::fromStdString(picture.bytes).toPercentEncoding().toStdString();
        QVERIFY(pictureFromDataUrl("DATA:image/svg+xml;charset=utf-8," + encoded) == picture);
        QVERIFY(pictureFromDataUrl(dataUrlOf(picture)) == picture);
        VERIFY_CONTAINS(errorFrom([] { (void)pictureFromDataUrl("data:image/png;base64,AAAA"); }), "is no PNG");
    }
};

NEARSIDE_TEST(PictureTest)

#include "picture_test.moc"
