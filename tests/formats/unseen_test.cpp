#include "core/encoding/xml.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/pictures/picture.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/programs.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>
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

    /// It lies behind all of `boxSaying`, with a pixel to a unit.
    static Element pictureOf(const std::function<QRgb(int x, int y)>& pixelAt, const char* format = "png",
                             const Style& style = {})
    {
        QImage image(200, 40, QImage::Format_ARGB32);
        for (int i = 0; i < 200 * 40; ++i)
            image.setPixel(i % 200, i / 200, pixelAt(i % 200, i / 200));
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return {"picture", Shared(ImageBody{{0, 0, 200, 40}, pictureFromBytes(buffer.data().toStdString())}), style};
    }

    static Element plainPicture(QRgb color, const char* format = "png", const Style& style = {})
    {
        return pictureOf([=](int, int) { return color; }, format, style);
    }

    static Element svgPicture(const std::string& markup, const Frame& frame = {0, 0, 200, 40}, const char* id = "svg")
    {
        const std::string svg = "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='40'>" + markup + "</svg>";
        return {id, Shared(ImageBody{frame, pictureFromBytes(svg)})};
    }

    static Element bareWords(std::string_view text, Color color)
    {
        return boxSaying(text, {.stroke = {}, .fill = {}, .textColor = color});
    }

    static Element sheetOf(Color fill, double opacity = 1)
    {
        return makeShape("sheet", "rectangle", {-5, -5, 210, 50}, {.stroke = {}, .fill = fill, .opacity = opacity});
    }

    /// Upright strokes of one pen across the middle of `boxSaying`, at those distances from each other in turn.
    static Element penStrokes(const std::vector<double>& gaps, const Style& style = {})
    {
        PathBody path;
        double x = 60;
        for (std::size_t i = 0; x < 140; ++i) {
            path.points.push_back({x, i % 2 == 0 ? 5.0 : 35.0});
            path.points.push_back({x, i % 2 == 0 ? 35.0 : 5.0});
            x += gaps[i % gaps.size()];
        }
        return {"pen", Shared(path), style};
    }

    /// The markup of each SVG picture in an exported SVG.
    static QString svgPicturesIn(const std::string& svg)
    {
        std::string markup;
        for (auto at = svg.find("data:image/svg"); at != std::string::npos; at = svg.find("data:image/svg", at + 1))
            markup += bytesOfDataUrl(svg.substr(at, svg.find_first_of("\"&", at) - at));
        return QString::fromStdString(markup);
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
    void theUnseenPartOfAFormulaStaysOut()
    {
        const auto pageWith = [](const char* source, std::vector<Element> over = {}) {
            Element box = boxSaying("", {.align = Align::Left});
            box.setLabel(Label().appendFormula(source));
            over.insert(over.begin(), box);
            return Document{.pages = {makePage(over)}};
        };
        const auto marksIn = [&](const Document& document) { return readable(document, ".svg").count("<use "); };
        const Document whole = pageWith("x=\\quad 4242");
        QCOMPARE(marksIn(whole), 6);
        QVERIFY(!readable(whole, ".svg").contains("<text"));
        QVERIFY(readable(whole, ".nearside.png").contains("quad 4242"));
        for (const Document& secret : {pageWith("x=\\quad 4242", {makeShape("lid", "rectangle", {40, 0, 100, 40})}),
                                       pageWith("x=\\color{white}\\quad 4242"), pageWith("x=\\phantom{\\quad 4242}")}) {
            QCOMPARE(marksIn(secret), 2);
            for (const char* suffix : {".nearside.png", ".drawio", ".tikz"})
                QVERIFY2(!readable(secret, suffix).contains("quad 4242"), suffix);
        }
    }

    void aPhantomInACaptionOrAVertexNameStaysOut()
    {
        SolidBody cube{{0, 0, 200, 200}};
        cube.setVertexName(0, "$77\\phantom{424242}$");
        const Document named{.pages = {makePage({Element{"cube", Shared(cube)}})}};
        const Document captioned = readDiagram(doubleQuoted("a = 424242\nText('$77\\phantom{' + a + '}$')")).document;
        const Document worded = readDiagram(doubleQuoted("Text('$77\\phantom{424242}$')")).document;
        for (const char* suffix : {".nearside.png", ".drawio", ".tikz"}) {
            for (const Document& secret : {named, captioned, worded}) {
                const QString sent = readable(secret, suffix);
                QVERIFY2(sent.contains("phantom{000000}") && !sent.contains("424242"), qPrintable(sent));
            }
        }
        QVERIFY(!readable(worded, ".geo").contains("424242"));
    }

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

        const Color navy = Color::rgb(0x102060);
        const Element inNavy = bareWords("Secret", navy);
        row("the colour of a PNG behind", {plainPicture(0xff102060), inNavy});
        row("the colour of a JPEG behind", {plainPicture(0xff102060, "jpeg"), inNavy});
        row("the colour of an SVG behind", {svgPicture("<rect width='200' height='40' fill='#102060'/>"), inNavy});
        Element turned = pictureOf([](int, int y) { return y < 25 ? 0xff102060 : 0xffffffff; });
        turned.setFrame({0, -60, 200, 100, 180});
        row("the colour of its part of a turned picture", {turned, inNavy});
        row("the colour of the page, through a picture", {plainPicture(0), bareWords("Secret", white)});
        const Element inGrey = bareWords("Secret", Color::rgb(0x808080));
        row("the colour of a faded picture", {plainPicture(0xff000000, "png", {.opacity = 0.5}), inGrey});
        row("the colour that a translucent fill makes", {sheetOf(black.faded(0.5)), inGrey});
        row("the colour that a faded box makes", {sheetOf(black, 0.5), inGrey});
        row("white on translucent white", {boxSaying("Secret", {.fill = white.faded(0.5), .textColor = white})});
        row("faded with a box of its colour", {boxSaying("Secret", {.fill = navy, .opacity = 0.5, .textColor = navy})});
        row("the colour of the page, over one line",
            {makeLine("rule", {{0, 20}, {200, 20}}, {.width = 1}), bareWords("Secret", white)});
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

    void textThatIsHardToReadStays_data()
    {
        QTest::addColumn<std::vector<Element>>("elements");
        const auto row = [](const char* name, const std::vector<Element>& elements) {
            QTest::newRow(name) << elements;
        };
        const Element words = boxSaying("Shown");
        const Element inWhite = bareWords("Shown", white);
        const Element inBlack = bareWords("Shown", black);
        row("faint on a picture", {plainPicture(0xfff6f6f6), inWhite});
        row("faint on a translucent fill", {sheetOf(black.faded(0.04)), inWhite});
        row("on a translucent fill of its colour", {sheetOf(black.faded(0.9)), inBlack});
        row("on a faded box of its colour", {sheetOf(black, 0.9), inBlack});
        row("on a faded picture of its colour", {plainPicture(0xff000000, "jpeg", {.opacity = 0.9}), inBlack});
        row("faded, on a box that is not",
            {sheetOf(black), boxSaying("Shown", {.fill = {}, .opacity = 0.1, .textColor = white})});
        row("on a dark box, through a picture", {sheetOf(black), plainPicture(0x00ffffff), inWhite});
        QRandomGenerator random(1);
        const auto speckled = [&](int, int) {
            return random.bounded(2) == 0 ? 0xffffffff : random.generate() | 0xff000000;
        };
        row("on a busy photograph", {pictureOf(speckled), inWhite});
        row("half on its own colour",
            {pictureOf([](int, int y) { return y < 22 ? 0xffffffff : 0xff000000; }), inWhite});
        row("on a highlighter's many passes", {penStrokes({0.02}, {.stroke = black.faded(0.6), .width = 20}), inBlack});
        Element hatching = makeLine("thin", {{0, 20}, {200, 20}}, {.width = 5});
        row("on a line that is no marker", {plainPicture(0xffffffff), hatching, inWhite});
        PathBody wave;
        for (int i = 0; i < 40; ++i)
            wave.points.push_back({60 + i * 2.0, 20.0 + i % 2});
        row("struck through", {words, {"wave", Shared(wave), Style{.width = 3}}});
        row("hatched over", {words, penStrokes({4})});
        row("hatched over closely and evenly", {words, penStrokes({2.2})});
        row("scribbled over loosely", {words, penStrokes({1.5, 1.5, 6})});
        row("scribbled over in translucent ink", {words, penStrokes({1.5, 1.5, 2.2}, {.opacity = 0.7})});
    }

    void textThatIsHardToReadStays()
    {
        QFETCH(std::vector<Element>, elements);
        for (const char* suffix : {".svg", ".drawio"})
            QVERIFY2(readable({{makePage(elements)}}, suffix).contains("Shown"), suffix);
    }

    void aScribbleWithGapsLeavesNoCharacter()
    {
        // A gap falls on each of these wide letters, so none is wholly covered.
        for (const Element& scribble : {penStrokes({1.5, 1.5, 1.5, 1.5, 2.7}), penStrokes({2.03})}) {
            const Document document{{makePage({boxSaying("WMWMW"), scribble})}};
            QCOMPARE(readable(document, ".pdf").trimmed(), "");
            const Document carried = readDiagram(bytesOf(document, ".nearside.png")).document;
            QVERIFY(carried.pages[0].elements.find("words")->extras->labels.empty());
        }
    }

    void onlyTheWordThatBlendsIntoAPictureGoes()
    {
        const Document document{
            {makePage({pictureOf([](int x, int) { return x < 54 ? 0xff000000 : 0xffffffff; }),
                       boxSaying("Salary    90000", {.fill = {}, .textColor = white, .align = Align::Left})})}};
        const QString text = readable(document, ".pdf");
        QVERIFY2(text.contains("Salary") && !text.contains('9') && !text.contains('0'), qPrintable(text));
    }

    void textInAnSvgPictureIsComparedWithWhatLiesBehind()
    {
        const std::string markup = "<text x='5' y='25' fill='white'>Pale</text><text x='60' y='25'>Dark</text>"
                                   "<rect x='120' width='80' height='40' fill='green'/>"
                                   "<text x='125' y='25' fill='white'>Badge</text>";
        const auto wordsSent = [](const std::vector<Element>& elements, const ExportOptions& options = {}) {
            const QString sent = svgPicturesIn(bytesOf({{makePage(elements)}}, ".nearside.svg", options));
            QStringList words{"Pale", "Dark", "Badge"};
            words.removeIf([&](const QString& word) { return !sent.contains(word); });
            return words.join(' ');
        };
        const Element picture = svgPicture(markup);
        QCOMPARE(wordsSent({picture}), "Dark Badge");
        QCOMPARE(wordsSent({plainPicture(0xffffffff), picture}, {.background = black}), "Dark Badge");
        QCOMPARE(wordsSent({sheetOf(black), picture}), "Pale Badge");
        QCOMPARE(wordsSent({picture}, {.background = black}), "Pale Badge");
        QCOMPARE(wordsSent({picture}, {.background = Color{}}), "Pale Dark Badge");
        QCOMPARE(wordsSent({sheetOf(Color::rgb(0xf4f4f4)), picture}), "Pale Dark Badge");
        QCOMPARE(wordsSent({makeShape("spot", "ellipse", {10, 10, 12, 20}, ink_), picture}), "Pale Dark Badge");
        QCOMPARE(wordsSent({picture}, {.whole = true}), "Pale Dark Badge");
        Element copy = picture;
        copy.id = "copy";
        copy.setFrame({0, 100, 200, 40});
        QCOMPARE(wordsSent({sheetOf(black), picture, copy}), "Pale Dark Badge");
    }

    void anSvgThatLeavesAsPixelsLosesSuchTextToo()
    {
        const Element picture = svgPicture("<text x='5' y='25'><tspan fill='white'>Pale pale</tspan> Dark</text>");
        const QImage sent = firstPictureIn(bytesOf({{makePage({picture})}}, ".svg"));
        int pale = 0;
        int dark = 0;
        for (int i = 0; i < sent.width() * sent.height(); ++i) {
            const QRgb pixel = sent.pixel(i % sent.width(), i / sent.width());
            pale += pixel == 0xffffffff ? 1 : 0;
            dark += pixel == 0xff000000 ? 1 : 0;
        }
        QCOMPARE(pale, 0);
        QVERIFY(dark > 100);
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

    void aPictureIsBlankedUnderTheEdgeOfAnother()
    {
        const auto under = [](QRgb color, double left) {
            Element neighbour = plainPicture(color);
            neighbour.id = "neighbour";
            neighbour.setFrame({left, 0, 200, 200});
            return Document{{makePage({pictureOfSquares("jpeg"), neighbour})}};
        };
        const Document document = under(0xff00ff00, -160);
        const Document carried = readDiagram(bytesOf(document, ".nearside.png")).document;
        for (const QImage& sent : {firstPictureIn(bytesOf(document, ".svg")), firstPictureIn(writeNative(carried))}) {
            QVERIFY(sent.pixelColor(5, 5).blue() < 30);
            QVERIFY(sent.pixelColor(50, 50).red() > 220 && sent.pixelColor(25, 5).blue() > 220);
        }
        const QImage untouched = pixelsOf(*pictureOfSquares("jpeg").as<ImageBody>()->picture);
        QCOMPARE(firstPictureIn(bytesOf(under(0xff00ff00, -200), ".svg")), untouched);
        QCOMPARE(firstPictureIn(bytesOf(under(0x8000ff00, -160), ".svg")), untouched);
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
