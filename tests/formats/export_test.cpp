#include "core/base/progress.h"
#include "core/encoding/xml.h"
#include "core/figure/catalogue.h"
#include "core/files/native.h"
#include "core/formats/carriers.h"
#include "core/formats/import.h"
#include "core/formats/text_stamp.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

namespace {

std::string exported(const Document& document, const QString& suffix, const ExportOptions& options = {})
{
    return exportBytes(document, *exportFormatFor(suffix), options);
}

QImage exportedImage(const Document& document, const ExportOptions& options = {})
{
    return QImage::fromData(QByteArray::fromStdString(exported(document, ".png", options)));
}

Document boxSaying(std::string_view text, const Style& style = {})
{
    return {{makePage({labelled(makeShape("a", "rectangle", {0, 0, 200, 60}, style), text)})}};
}

Document everyShapeAndHead()
{
    std::vector<Element> elements;
    const auto nextCell = [&] {
        const auto [row, column] = std::div(static_cast<int>(elements.size()), 10);
        return Point{column * 130.0, row * 100.0};
    };
    for (const ShapeKind& kind : shapeCatalogue()) {
        const Frame frame{nextCell().x, nextCell().y, 110, 70, elements.size() % 2 == 0 ? 0 : 10.0};
        elements.push_back(
            makeShape(Id(kind.name), Id(kind.name), frame, {.fill = Color::rgb(0xfde68a), .opacity = 0.9}));
        elements.back().setLabel(Label()
                                     .append("Wrapped x")
                                     .append("2", {.script = Script::Super})
                                     .append(" text", {.bold = true, .underline = true}));
    }
    for (const Arrowhead head : valuesOf<Arrowhead>()) {
        const Style style{.dash = valuesOf<Dash>()[elements.size() % 4], .endArrow = head};
        elements.push_back(
            labelled(makeLine("to " + Id(nameOf(head)), {nextCell(), nextCell() + Vector{110, 40}}, style), "on"));
    }
    return {{makePage(elements)}};
}

Document twoPagesWithGlue()
{
    return readNative(doubleQuoted(R"({'format':'nearside','version':1,'pages':[{'elements':[
        {'id':'a','type':'shape','x':0,'y':0,'width':100,'height':60,'text':'First ]]> <&> \uffff\u0001 Щ'},
        {'id':'b','type':'shape','x':300,'y':0,'width':100,'height':60},
        {'id':'c','type':'line','startPoint':{'element':'a'},'endPoint':{'element':'b'}}]},
        {'elements':[{'id':'d','type':'shape','x':0,'y':0,'width':1e5,'height':5e4,'text':'Second','style':{'fontSize':900}}]}]})"))
        .document;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const Document& document, const QString& name, const ExportOptions& options = {})
    {
        exportDiagram(document, folder_.filePath(name), options);
        return folder_.filePath(name);
    }

private slots:
    void nothingIsCropped()
    {
        const Element arrow =
            makeLine("l", {{0, 0}, {100, 0}}, {.width = 12, .endArrow = Arrowhead::Triangle, .arrowScale = 2});
        const Element text = labelled(
            makeShape("t", "text", {0, 0, 4, 4}, {.fontSize = 200, .lineSpacing = 0.5, .italic = true}), "fÅj");
        for (const Element& element : {arrow, text}) {
            const QImage image = exportedImage({{makePage({element})}});
            QVERIFY(inkIn(image) > 1000);
            COMPARE_NEAR(inkIn(image, image.rect().adjusted(5, 5, -5, -5)), inkIn(image), 1e-6);
        }
    }

    void sizeAndBackgroundAreAsAsked()
    {
        const Document document = boxSaying("Hi");
        QCOMPARE(exportedImage(document).size(), QSize(222, 82));
        QCOMPARE(exportedImage(document, {.scale = 2}).size(), QSize(444, 164));
        for (const int width : {1, 7, 333, 1600})
            QCOMPARE(exportedImage(document, {.width = width}).width(), width);
        QCOMPARE(exportedImage(document).pixel(0, 0), qRgb(255, 255, 255));
        QCOMPARE(qAlpha(exportedImage(document, {.background = Color{}}).pixel(0, 0)), 0);
    }

    void everyFormatTakesAnEmptyPage()
    {
        for (const ExportFormat& format : exportFormats())
            QVERIFY(!withTextStamp(exportBytes(Document::blank(), format), format).empty());
    }

    void everyFormatReportsProgressAndCanBeCancelled()
    {
        const Document document = twoPagesWithGlue();
        for (const ExportFormat& format : exportFormats()) {
            Progress progress;
            const ProgressScope scope(progress);
            (void)exportBytes(document, format, {.page = 0});
            QVERIFY2(progress.fraction > 0.5, format.suffix.data());
            progress.cancelled = true;
            QVERIFY_THROWS_EXCEPTION(Cancelled, (void)exportBytes(document, format, {.page = 0}));
        }
    }

    void tooLargeAPictureLeavesTheOldFile()
    {
        const QString path = folder_.filePath("large.png");
        writeTo(path, "old");
        const std::string message = errorFrom([&] { exportDiagram(boxSaying("Hi"), path, {.scale = 1000}); });
        VERIFY_CONTAINS(message, "large.png: a picture of 222000 × 82000 pixels is past the limit");
        QCOMPARE(contentsOf(path), "old");
    }

    void svgHoldsExactCoordinates()
    {
        const std::string svg =
            exported({{makePage({makeLine("l", {{123456789.125, 0.1}, {123456790, 1.0 / 3}})})}}, ".svg");
        const XmlNode line = *parseXml(svg).child("line");
        QVERIFY(line.number("x1") == 123456789.125 && line.number("y2") == 1.0 / 3);
    }

    void svgTextStaysText()
    {
        const Document document = boxSaying("<b>a & b</b>\x01 ]]>", {.font = "x\"/><script>'"});
        const XmlNode svg = parseXml(exported(document, ".svg"));
        QCOMPARE(svg.children.size(), 3U);
        QCOMPARE(svg.child("text")->text, "<b>a & b</b> ]]>");
    }

    void svgSaysWhichTextRunsRightToLeft()
    {
        const XmlNode svg = parseXml(exported(boxSaying("שלום abc עולם"), ".svg"));
        std::string pieces;
        for (const XmlNode& piece : std::span(svg.children).last(3))
            pieces += (piece.attribute("direction") == "rtl" ? "<" : ">") + piece.text;
        QCOMPARE(pieces, std::string("<שלום \u200c>abc< עולם"));
    }

    void svgAndPdfLookLikeThePng()
    {
        const Document document = everyShapeAndHead();
        const QImage png = exportedImage(document);
        const QString width = QString::number(png.width());
        const QString height = QString::number(png.height());
        const QImage svg = QImage::fromData(outputOf("rsvg-convert", {saved(document, "all.svg")}));
        const QImage pdf =
            QImage::fromData(outputOf("pdftocairo", {"-png", "-singlefile", "-scale-to-x", width, "-scale-to-y", height,
                                                     saved(document, "all.pdf"), "-"}));
        // Blurred, since each program smooths edges in its own way.
        const auto blurred = [&](const QImage& image) {
            return image.scaled(png.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        for (const QImage& other : {svg, pdf}) {
            QCOMPARE(other.size(), png.size());
            QVERIFY(differenceBetween(blurred(png), blurred(other)).most < 64);
        }
    }

    void pdfHasAPageForEachAndShrinksAVastOne()
    {
        const QString path = saved(twoPagesWithGlue(), "two.pdf");
        const std::string info = outputOf("pdfinfo", {"-l", "9", path}).simplified().toStdString();
        VERIFY_CONTAINS(info, "Pages: 2");
        VERIFY_CONTAINS(info, "2 size: 14400 x 7202 pts");
        VERIFY_CONTAINS(outputOf("pdftotext", {"-f", "2", path, "-"}).toStdString(), "Second");
        VERIFY_CONTAINS(outputOf("pdffonts", {path}).simplified().toStdString(), "LiberationSans TrueType WinAnsi yes");
    }

    void pdfTextCopiesAsItWasTyped()
    {
        const std::string text = "office 一个长文 Привет";
        VERIFY_CONTAINS(outputOf("pdftotext", {saved(boxSaying(text), "text.pdf"), "-"}).toStdString(), text);
    }

    void aPictureThatCarriesItsDiagramReopens()
    {
        const Document document = twoPagesWithGlue();
        for (const char* suffix : {".nearside.svg", ".NEARSIDE.PNG"}) {
            const std::string bytes = exported(document, suffix, {.whole = true});
            const Reading reading = readDiagram(bytes);
            QVERIFY(!reading.imported && reading.notes.empty());
            QCOMPARE(writeNative(reading.document), writeNative(document));
            QVERIFY(exported(reading.document, suffix, optionsOfCarrier(reading)) == bytes);
            VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(bytes.substr(0, bytes.size() - 40)); }), "ends too soon");
        }
        QCOMPARE(QImage(saved(document, "a.nearside.png")), exportedImage(document));
    }

    void aSelectionKeepsItsEndsWhereTheyAreDrawn()
    {
        const Document document = twoPagesWithGlue();
        const ExportOptions options{.page = 0, .only = {"c", "b"}};
        const Document excerpt = readDiagram(exported(document, ".json", options)).document;
        QCOMPARE(excerpt.pages.size(), 1U);
        QCOMPARE(excerpt.pages[0].elements.size(), 2U);
        const LineBody& line = *excerpt.pages[0].elements.find("c")->as<LineBody>();
        QVERIFY(!line.glue(End::Start) && line.ends.startPoint.near({100, 30}, 1e-9));
        QCOMPARE(line.glue(End::Finish)->element, "b");
        QCOMPARE(exportedImage(document, options), exportedImage(excerpt));
    }

    void aHiddenLayerIsLeftOut()
    {
        Document document = boxSaying("Hidden");
        document.pages[0].header.layers[0].visible = false;
        QCOMPARE(exportedImage(document), exportedImage(Document::blank()));
    }
};

NEARSIDE_TEST(ExportTest)

#include "export_test.moc"
