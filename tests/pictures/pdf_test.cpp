#include "core/render/pdf_surface.h"
#include "core/render/sheet.h"
#include "tests/pictures/placed_pictures.h"
#include "tests/support/images.h"

#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>

using namespace nearside;
using namespace nearside::testing;

class PdfTest : public QObject {
    Q_OBJECT

    static Document saying(std::string_view text, const Style& style = {})
    {
        return diagramHolding({labelled(makeShape("a", "rectangle", {0, 0, 400, 60}, style), text)});
    }

    static QString textOf(const Document& document)
    {
        static const QRegularExpression directionMarks("[\u202a-\u202c]");
        return QString(outputOnExport(document, ".pdf", "pdftotext", {"IN", "-"})).remove(directionMarks).trimmed();
    }

    /// Without the list's heading.
    static qsizetype picturesIn(const Document& document)
    {
        return outputOnExport(document, ".pdf", "pdfimages", {"-list", "IN"}).count('\n') - 2;
    }

    static int greenPixelsIn(const QImage& image)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += qGreen(image.pixel(x, y)) > qBlue(image.pixel(x, y)) + 60;
        return count;
    }

    static QImage pageOf(const QString& path)
    {
        return QImage::fromData(outputOf("pdftocairo", {"-png", "-singlefile", "-r", "72", path, "-"}));
    }

    QTemporaryDir folder_;

private slots:
    void aRepeatedJpegIsStoredOnceAsItCame()
    {
        const std::string jpeg = encodedAs(noiseImage({64, 48}), "jpeg");
        const std::string png = encodedAs(noiseImage({32, 32}), "png");
        std::vector<Element> copies(6);
        for (int i = 0; i < 6; ++i)
            copies[i] = placedPicture(std::to_string(i), i % 2 ? png : withExif(jpeg, 6, "SECRET"),
                                      {70.0 * i, 0, 64.0 - i, 48, 10.0 * i});
        Document document = diagramHolding(copies);
        document.pages.push_back(document.pages.front());
        const QByteArray pdf = QByteArray::fromStdString(exportBytes(document, *exportFormatFor(".pdf")));
        QCOMPARE(pdf.count(QByteArray::fromStdString(jpeg)), 1);
        QCOMPARE(pdf.count("/Subtype /Image"), 2);
        QVERIFY(!pdf.contains("SECRET"));
    }

    void anSvgPictureStaysVectors()
    {
        const Document document =
            readDiagram(svgHolding("<circle r='15' opacity='0.5'/><text y='15'>Hi</text>")).document;
        QCOMPARE(picturesIn(document), 0);
        QVERIFY(inkIn(shownAs(document, ".pdf")) > 50);
    }

    void emojiShowInColour()
    {
        const Document document = saying("Ship 🚀 done ✅ now");
        const int onScreen = greenPixelsIn(shownAs(document));
        QVERIFY(onScreen > 50);
        COMPARE_NEAR(greenPixelsIn(shownAs(document, ".pdf")), onScreen, onScreen / 4.0);

        const QString path = folder_.filePath("printed.pdf");
        QPdfWriter printer(path);
        printer.setResolution(72);
        QPainter painter(&printer);
        Sheet sheet(document.pages[0]);
        sheet.putOn({130, 130}, {}, PaperFit::TrueSize);
        printSheet(painter, sheet, 96, [] {});
        painter.end();
        COMPARE_NEAR(greenPixelsIn(pageOf(path)), onScreen, onScreen / 4.0);
    }

    void textCopiesAsItWasTyped()
    {
        for (const char* text : {"Ship 🚀 done ✅ now", "office fluff", "e\u0301 and é", "שלום עולם", "السلام عليكم",
                                 "हिन्दी किताब", "日本語の文"})
            QCOMPARE(textOf(saying(text)), QString(text));
    }

    void aMadeUpItalicLeansAsOnTheScreen()
    {
        const Document document = saying("一个长文 ||", {.fontSize = 40, .italic = true});
        QCOMPARE(textOf(document), "一个长文 ||");
        QVERIFY(differenceBetween(shownAs(document).scaledToHeight(15, Qt::SmoothTransformation),
                                  shownAs(document, ".pdf").scaledToHeight(15, Qt::SmoothTransformation))
                    .most < 64);
    }

    void aGroupFadesAsOne()
    {
        PdfSurface pdf;
        pdf.beginPage({60, 60}, {}, white);
        pdf.drawGroup({10, 10, 50, 50}, 0.5, [](Surface& group) {
            group.drawPath(Path::rectangle({10, 10, 40, 40}), Color::rgb(0), {});
            group.drawSegment({{20, 20}, {45, 45}}, {Color::rgb(0), 10});
        });
        pdf.endPage();
        const QString path = folder_.filePath("group.pdf");
        writeTo(path, pdf.finish());
        const QImage page = pageOf(path);
        for (const int along : {12, 30, 45})
            COMPARE_COLOUR(page.pixel(along, along), 0x808080, 2);
    }
};

NEARSIDE_TEST(PdfTest)

#include "pdf_test.moc"
