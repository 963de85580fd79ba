#include "core/files/native.h"
#include "core/pictures/picture.h"
#include "core/encoding/xml.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/programs.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

/// What a person cannot see in a picture is not in the file that they send.
class UnseenTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Style ink_{.stroke = black, .fill = black};

    static std::string bytesOf(const Document& document, const char* suffix, const ExportOptions& options = {})
    {
        return exportBytes(document, *exportFormatFor(suffix), options);
    }

    /// All that a curious reader could get out of the file.
    QString readable(const Document& document, const char* suffix, const ExportOptions& options = {})
    {
        const QString path = folder_.filePath(QString("sent") + suffix);
        exportDiagram(document, path, options);
        if (path.endsWith(".pdf"))
            return outputOf("pdftotext", {"-raw", path, "-"});
        const std::string bytes = bytesOf(document, suffix, options);
        return QString::fromStdString(path.endsWith(".png") ? writeNative(readDiagram(bytes).document) : bytes);
    }

    static Element boxSaying(std::string_view text, const Style& style = {})
    {
        return labelled(makeShape("words", "rectangle", {0, 0, 200, 40}, style), text);
    }

    /// White, with a red square in the middle and a blue one in the corner.
    static Element pictureOfSquares(const char* format)
    {
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).fillRect(40, 40, 20, 20, Qt::red);
        QPainter(&image).fillRect(0, 0, 16, 16, Qt::blue);
        QBuffer buffer;
        image.save(&buffer, format);
        return {"picture", Shared(ImageBody{{0, 0, 200, 200}, pictureFromBytes(buffer.data().toStdString())})};
    }

    static QImage firstPictureIn(const std::string& svg)
    {
        const std::size_t start = svg.find("data:image");
        return start == std::string::npos
                   ? QImage()
                   : pixelsOf(pictureFromDataUrl(std::string_view(svg).substr(start, svg.find('"', start) - start)));
    }

    static Document withHiddenLayerAndSecondPage()
    {
        return readNative(doubleQuoted(R"({'format':'nearside','version':1,'pages':[{'name':'Offer',
            'layers':[{},{'id':'notes','name':'Lowest price','visible':false}],'elements':[
            {'id':'lane','type':'shape','shape':'container','x':0,'y':0,'width':400,'height':300},
            {'id':'a','type':'shape','x':20,'y':40,'width':120,'height':60,'text':'Shown','cost':'Margin'},
            {'id':'c','type':'line','route':'elbow','startPoint':{'element':'a'},'endPoint':{'element':'b'}},
            {'id':'b','type':'shape','x':220,'y':200,'width':120,'height':60,'text':'Concealed','layer':'notes'}]},
            {'name':'Draft','elements':[{'id':'d','type':'shape','x':0,'y':0,'width':90,'height':60,'text':'Later'}]}]})"))
            .document;
    }

private slots:
    void textThatCannotBeSeenIsInNoFormat_data()
    {
        QTest::addColumn<std::vector<Element>>("elements");
        const auto row = [](const char* name, const std::vector<Element>& elements) {
            QTest::newRow(name) << elements;
        };
        const Element secret = boxSaying("Secret");
        const auto under = [&](const Frame& frame, const char* id = "cover") {
            return makeShape(id, "rectangle", frame, {.stroke = {}, .fill = black});
        };
        row("all of its box covered", {secret, under({-10, -10, 220, 60})});
        row("just the text covered", {secret, under({60, 5, 80, 30})});
        row("covered by two between them", {secret, under({60, 5, 80, 15}), under({60, 19, 80, 16}, "lower")});
        row("covered by a turned ellipse", {secret, makeShape("cover", "ellipse", {40, -20, 120, 80, 20})});
        row("struck out with a marker", {secret, makeLine("marker", {{60, 20}, {140, 20}}, {.width = 24})});
        PathBody zigzag;
        for (int i = 0; i < 160; ++i)
            zigzag.points.push_back({60 + i / 2.0, 5.0 + i % 2 * 30});
        row("scribbled out with a thin pen", {secret, {"scribble", Shared(zigzag)}});
        row("under a nearly opaque box", {secret, makeShape("cover", "rectangle", {60, 5, 80, 30}, {.opacity = 0.99})});
        row("nearly the colour of its box", {boxSaying("Secret", {.fill = black, .textColor = Color::rgb(0x010102)})});
        row("under a picture", {secret, pictureOfSquares("png")});
        row("a transparent element", {boxSaying("Secret", {.opacity = 0})});
        row("transparent letters", {boxSaying("Secret", {.textColor = {}})});
        row("the colour of its box", {boxSaying("Secret", {.fill = black, .textColor = black})});
        row("the colour of the page", {boxSaying("Secret", {.fill = {}, .textColor = white})});
        row("the colour of a box behind",
            {under({0, 0, 200, 40}), boxSaying("Secret", {.fill = {}, .textColor = black})});
        row("clipped", {boxSaying("\n\n\n\nSecret", {.verticalAlign = VerticalAlign::Top, .clipText = true})});
        Element blackedOut = secret;
        blackedOut.setLabel(Label().append("Secret", {.color = black, .highlight = black}));
        row("the colour of its highlight", {blackedOut});
    }

    void textThatCannotBeSeenIsInNoFormat()
    {
        QFETCH(std::vector<Element>, elements);
        const Document document{{makePage(elements)}};
        for (const char* suffix : {".svg", ".pdf", ".nearside.svg", ".nearside.png", ".drawio"})
            QVERIFY2(!readable(document, suffix).contains("ecre"), suffix);
        QVERIFY(readable(document, ".nearside.svg", {.whole = true}).contains("Secret"));
        QVERIFY(readable(document, ".json").contains("Secret"));
    }

    void textThatCanBeSeenStays()
    {
        const Element words = boxSaying("Public");
        const Frame over{-10, -10, 220, 60};
        const std::vector<std::vector<Element>> drawings{
            {makeShape("behind", "rectangle", over, ink_), words},
            {words, makeShape("veil", "rectangle", over, {.opacity = 0.9})},
            {words, makeShape("frame", "rectangle", over, {.fill = {}})},
            {words, makeShape("lower half", "rectangle", {0, 21, 200, 40}, ink_)},
            {makeShape("behind", "rectangle", over, ink_), boxSaying("Public", {.fill = {}, .textColor = white})}};
        for (const std::vector<Element>& elements : drawings)
            for (const char* suffix : {".svg", ".pdf", ".nearside.png", ".drawio"})
                QVERIFY2(readable({{makePage(elements)}}, suffix).contains("Public"), elements[1].id.c_str());
    }

    void aCoveredWordGoesAndTheRestLooksTheSame()
    {
        const Document document{{makePage({boxSaying("Salary    90000", {.align = Align::Left}),
                                           makeShape("bar", "rectangle", {54, 5, 120, 30}, ink_)})}};
        for (const char* suffix : {".svg", ".pdf", ".nearside.svg"}) {
            const QString text = readable(document, suffix);
            QVERIFY2(text.contains("Salary") && !text.contains("90000"), suffix);
        }
        const QImage png = QImage::fromData(QByteArray::fromStdString(bytesOf(document, ".png")));
        const QImage svg = QImage::fromData(outputOf("rsvg-convert", {folder_.filePath("sent.svg")}));
        QVERIFY(differenceBetween(png, svg).mean < 1);
    }

    void aDrawingUnderAFillIsNotInAFileOfVectors()
    {
        const Page page = makePage({makeLine("answer", {{10, 10}, {90, 50}}), pictureOfSquares("png"),
                                    makeShape("cover", "rectangle", {-5, -5, 210, 210})});
        const XmlNode svg = parseXml(bytesOf({{page}}, ".svg"));
        QCOMPARE(svg.children.size(), 2U);
        const QString carried = readable({{page}}, ".nearside.svg");
        QVERIFY(!carried.contains("data:image") && !carried.contains("answer"));
    }

    void aPictureIsBlankedWhereItIsCovered()
    {
        for (const char* format : {"png", "jpeg"}) {
            Element picture = pictureOfSquares(format);
            picture.edit<ImageBody>().frame.rotation = 90;
            const Document document{{makePage({picture, makeShape("bar", "rectangle", {60, 60, 80, 80}, ink_)})}};
            const Document carried = readDiagram(bytesOf(document, ".nearside.png")).document;
            for (const QImage& sent :
                 {firstPictureIn(bytesOf(document, ".svg")), firstPictureIn(writeNative(carried))}) {
                QVERIFY(sent.pixelColor(50, 50).red() < 30);
                QVERIFY(sent.pixelColor(5, 5).blue() > 220 && sent.pixelColor(80, 20).green() > 220);
            }
        }
    }

    void aPictureIsBlankedUnderAStickerToo()
    {
        Element sticker = pictureOfSquares("jpeg");
        sticker.id = "sticker";
        sticker.setFrame({0, 0, 60, 60, 180});
        const QImage sent = firstPictureIn(bytesOf({{makePage({pictureOfSquares("png"), sticker})}}, ".svg"));
        QVERIFY(sent.pixelColor(5, 5).red() > 220);
        QCOMPARE(sent.pixelColor(50, 50), QColor(Qt::red));
    }

    void anSvgThatShowsSomethingInPartLeavesAsPixels()
    {
        const auto typeSent = [](const std::string& markup) {
            return portable(pictureFromBytes("<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'>" +
                                             markup + "</svg>"))
                .mimeType;
        };
        const std::string words = "<text x='10' y='30' font-size='12'>password: hunter, or so</text>";
        const std::string inner =
            "<image width='200' height='200' href='" + dataUrlOf(*pictureOfSquares("png").as<ImageBody>()->picture);
        QCOMPARE(typeSent(words), "image/svg+xml");
        QCOMPARE(typeSent(inner + "'/>" + words), "image/svg+xml");
        QCOMPARE(typeSent(words + "<rect x='66' width='140' height='50'/>"), "image/png");
        QCOMPARE(typeSent(inner + "'/><rect x='80' y='80' width='30' height='30'/>"), "image/png");
        QCOMPARE(
            typeSent("<clipPath id='c'><rect width='90' height='200'/></clipPath>" + inner + "' clip-path='url(#c)'/>"),
            "image/png");
    }

    void hiddenLayersOtherPagesAndCustomDataNeedAskingFor()
    {
        const Document document = withHiddenLayerAndSecondPage();
        for (const char* suffix : {".nearside.svg", ".nearside.png", ".drawio", ".svg", ".pdf"}) {
            const ExportFormat& format = *exportFormatFor(suffix);
            const QString text = readable(document, suffix);
            QVERIFY2(text.contains("Shown"), suffix);
            for (const char* secret : {"Concealed", "Lowest price", "notes", "Margin"})
                QVERIFY2(!text.contains(secret), secret);
            QCOMPARE(text.contains("Later"), format.shows != Shows::OnePage);
            QVERIFY2(readable(document, suffix, {.whole = true}).contains("Concealed"), suffix);
            ExportReport report;
            (void)exportBytes(document, format, {}, &report);
            QCOMPARE(report.leftOut.hiddenLayers, 1U);
            QCOMPARE(report.leftOut.otherPages, format.reopens ? 1U : 0U);
        }
        QCOMPARE(writeNative(readDiagram(bytesOf(document, ".nearside.png", {.page = 1, .whole = true})).document),
                 writeNative(document));
    }

    void theDiagramThatIsCarriedLooksLikeItsPicture()
    {
        const Document document = withHiddenLayerAndSecondPage();
        QVERIFY(bytesOf(readDiagram(bytesOf(document, ".nearside.svg")).document, ".png") == bytesOf(document, ".png"));
    }

    void aSelectedContainerBringsWhatShowsInIt()
    {
        for (const char* suffix : {".nearside.svg", ".svg", ".json", ".drawio"}) {
            const QString text = readable(withHiddenLayerAndSecondPage(), suffix, {.page = 0, .only = {"lane"}});
            QVERIFY2(text.contains("Shown") && !text.contains("Concealed") && !text.contains("Lowest price"), suffix);
        }
    }
};

NEARSIDE_TEST(UnseenTest)

#include "unseen_test.moc"
