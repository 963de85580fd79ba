#include "core/files/picture.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// 40 by 20, red on the left and blue on the right.
std::string redAndBlue(const char* format)
{
    QImage image(40, 20, QImage::Format_RGB32);
    for (int i = 0; i < 40 * 20; ++i)
        image.setPixel(i % 40, i / 40, i % 40 < 20 ? qRgb(255, 0, 0) : qRgb(0, 0, 255));
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

std::string svgHolding(const std::string& content)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'>" + content + "</svg>";
}

std::string svgShowing(const std::string& link)
{
    return svgHolding("<image width='40' height='20' href='" + link + "'/>");
}

/// The diagram as it is exported, less the margin.
QImage shownPicture(const Reading& reading)
{
    const QImage image =
        QImage::fromData(QByteArray::fromStdString(exportBytes(reading.document, *exportFormatFor(".png"))));
    return image.copy(image.rect().adjusted(10, 10, -10, -10));
}

bool isRed(QRgb pixel)
{
    return qRed(pixel) > 240 && qGreen(pixel) < 16 && qBlue(pixel) < 16;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureOpensAtItsOwnSize()
    {
        const std::string box = "<rect width='20' height='20' fill='red'/>";
        for (const std::string& bytes :
             {redAndBlue("png"), redAndBlue("jpeg"), svgHolding(box), "\xef\xbb\xbf" + svgHolding("\r\n" + box),
              svgShowing(dataUrlOf({"image/png", redAndBlue("png")}))}) {
            const Reading reading = readDiagram(bytes);
            QVERIFY(reading.imported && reading.notes.empty());
            const QImage image = shownPicture(reading);
            QCOMPARE(image.size(), QSize(40, 20));
            QVERIFY(isRed(image.pixel(5, 10)) && !isRed(image.pixel(35, 10)));
        }
    }

    void aPhotographStandsAsItsCameraSays()
    {
        const QByteArray quarterTurn =
            QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const std::string jpeg = redAndBlue("jpeg").insert(2, quarterTurn.toStdString());
        const QImage image = shownPicture(readDiagram(jpeg));
        QCOMPARE(image.size(), QSize(20, 40));
        QVERIFY(isRed(image.pixel(10, 5)) && !isRed(image.pixel(10, 35)));
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(portable(pictureFromBytes(jpeg)).bytes)).size(),
                 QSize(20, 40));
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

    void anSvgReadsNoOtherFile()
    {
        const QTemporaryDir folder;
        const std::string picture = folder.filePath("red.png").toStdString();
        const std::string sheet = folder.filePath("red.css").toStdString();
        writeTo(QString::fromStdString(picture), redAndBlue("png"));
        writeTo(QString::fromStdString(sheet), "rect { fill: red }");
        for (const std::string& svg : {svgShowing(picture), svgShowing("file://" + picture),
                                       svgShowing(dataUrlOf({"image/png", svgShowing(picture)})),
                                       "<?xml-stylesheet type=\"text/css\" href=\"" + sheet + "\"?>" +
                                           svgHolding("<rect width='20' height='20'/>")})
            QVERIFY(!isRed(shownPicture(readDiagram(svg)).pixel(5, 10)));
        VERIFY_CONTAINS(readDiagram(svgShowing(picture)).notes.lines().at(0), "not followed");
    }

    void entitiesAreRefused()
    {
        const std::string svg = "<!DOCTYPE svg [<!ENTITY a 'b'>]>" + svgHolding("<text>&a;</text>");
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(svg); }), "entities");
        VERIFY_CONTAINS(errorFrom([&] { (void)pictureFromDataUrl("data:image/svg+xml," + svg); }), "entities");
    }

    void whatWillNotShowIsNoted()
    {
        const auto notes =
            readDiagram(svgHolding("<foreignObject width='9' height='9'>Hi</foreignObject>")).notes.lines();
        QCOMPARE(notes.size(), 2U);
        VERIFY_CONTAINS(notes[0], "foreignObject");
        VERIFY_CONTAINS(notes[1], "show nothing");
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
