#include "core/render/painter_surface.h"
#include "tests/pictures/placed_pictures.h"
#include "tests/support/images.h"

#include <QPainter>

using namespace nearside;
using namespace nearside::testing;

class SvgPictureTest : public QObject {
    Q_OBJECT

private slots:
    void itLooksAsABrowserShowsIt_data()
    {
        QTest::addColumn<QString>("content");
        // Each is red on its left half, and nothing on its right.
        const QString half = "<rect width='20' height='20' %1/>";
        const QString all = "<rect width='40' height='20' fill='red' %1/>";
        QTest::newRow("rgba") << half.arg("fill='rgba(255,0,0,1)'");
        QTest::newRow("eight digits") << half.arg("fill='#ff0000ff'") +
                                             "<rect width='40' height='20' fill='#00000000'/>";
        QTest::newRow("hsl") << half.arg("fill='hsl(0,100%,50%)'");
        QTest::newRow("percentages") << "<rect width='50%' height='100%' fill='red'/>";
        QTest::newRow("style sheet") << "<style>g > .a { fill: red }</style><g>" + half.arg("class='a b'") + "</g>";
        QTest::newRow("variable") << "<style>:root { --a: red }</style>" + half.arg("fill='var(--a, blue)'");
        QTest::newRow("use in a clip") << "<defs>" + half.arg("id='r'") +
                                              "</defs><clipPath id='c'><use href='#r'/></clipPath>" +
                                              all.arg("clip-path='url(#c)'");
        QTest::newRow("mask") << "<mask id='m'>" + half.arg("fill='white'") + "</mask>" + all.arg("mask='url(#m)'");
        QTest::newRow("pattern") << "<pattern id='p' width='1' height='1'>" + all.arg("") + "</pattern>" +
                                        half.arg("fill='url(#p)'");
        QTest::newRow("marker") << "<marker id='m' markerWidth='20' markerHeight='20'>" + half.arg("fill='red'") +
                                       "</marker><path d='M0 -9V0' stroke='red' marker-end='url(#m)'/>";
        QTest::newRow("symbol") << "<symbol id='s'>" + half.arg("fill='red'") +
                                       "</symbol><use href='#s' width='20' height='20'/>";
        QTest::newRow("hidden original") << "<g display='none'>" + half.arg("id='r' fill='red'") +
                                                "</g><use href='#r'/>";
        QTest::newRow("filter") << "<filter id='f'><feFlood flood-color='red'/></filter>" +
                                       half.arg("filter='url(#f)'");
        QTest::newRow("stand-in for HTML")
            << "<switch><foreignObject width='40' height='20'><p>Hi</p></foreignObject>" + half.arg("fill='red'") +
                   "</switch>";
    }

    void itLooksAsABrowserShowsIt()
    {
        QFETCH(QString, content);
        const std::string svg = svgHolding(content.toStdString());
        const Reading reading = readDiagram(svg);
        QVERIFY(reading.notes.empty());
        for (const char* suffix : everyPictureSuffix) {
            const QImage image = shownAs(reading.document, suffix);
            COMPARE_COLOUR(image.pixel(10, 10), 0xff0000);
            COMPARE_COLOUR(image.pixel(30, 10), 0xffffff);
        }
        const Picture once = portable(pictureFromBytes(svg));
        QVERIFY(isSvg(once));
        QCOMPARE(portable(once).bytes, once.bytes);
    }

    void spansMakeLines()
    {
        const QImage image =
            pictureShownAs(svgWith("width='60' height='60'",
                                   "<text y='15'><tspan x='0'>first</tspan><tspan x='0' dy='40'>next</tspan></text>"));
        QVERIFY(inkIn(image, {0, 0, 60, 20}) > 20 && inkIn(image, {0, 40, 60, 20}) > 20);
    }

    void aViewBoxKeepsItsShapeAndAFrameStretchesIt()
    {
        const std::string svg = svgWith("width='60' height='20' viewBox='0 0 1 1' style='background: blue'",
                                        "<rect width='1' height='1' fill='red'/>");
        for (const char* suffix : everyPictureSuffix) {
            const QImage image = shownAs(diagramHolding({placedPicture("p", svg, {0, 0, 60, 120})}), suffix);
            COMPARE_COLOUR(image.pixel(30, 8), 0xff0000);
            COMPARE_COLOUR(image.pixel(10, 60), 0x0000ff);
        }
    }

    void itsOwnSizeFollowsCss()
    {
        const auto sizeOf = [](const std::string& attributes, const std::string& content = {}) {
            Notes notes;
            return *imageElementOf(svgWith(attributes, content), notes).frame();
        };
        for (const char* attributes :
             {"width='50.8mm' height='25.4mm' viewBox='0 0 2 1'", "width='2in' height='2.54cm'",
              "width='144pt' height='6pc'", "width='203.2Q' height='96PX'", "width='12em' height='6rem'",
              "width='100%' height='100%' viewBox='5,5,192,96'", "width='192' viewBox='0 0 2 1'",
              "height='1in' width='auto' viewBox='0 0 2 1'"})
            QCOMPARE(sizeOf(attributes), Frame({0, 0, 192, 96}));
        QCOMPARE(sizeOf(""), Frame({0, 0, 300, 150}));
        COMPARE_NEAR(sizeOf("", "<rect width='800' height='9'/>").width, 800, 1);
    }

    void itStaysSharpAtAnyZoom()
    {
        const PlacedPicture picture{
            pictureFromBytes(svgHolding("<g opacity='0.99'><circle cx='10' cy='10' r='10' fill='red'/></g>")),
            {0, 0, 40, 20}};
        for (const double zoom : {100.0, 10'000.0}) {
            QImage view(20, 20, QImage::Format_RGB32);
            view.fill(Qt::white);
            QPainter painter(&view);
            const Transform toView{{zoom, 0}, {0, zoom}, {10 - 20 * zoom, 10 - 10 * zoom}};
            PainterSurface(painter, toView, {0, 0, 20, 20}).drawPicture(picture, 1);
            COMPARE_COLOUR(view.pixel(8, 10), 0xff0000);
            COMPARE_COLOUR(view.pixel(11, 10), 0xffffff);
        }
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
            QVERIFY(!isRed(pictureShownAs(svg).pixel(5, 10)));
        VERIFY_CONTAINS(readDiagram(svgShowing(picture)).notes.lines().at(0), "not followed");
    }

    void entitiesAreRefused()
    {
        const std::string svg = "<!DOCTYPE svg [<!ENTITY a 'b'>]>" + svgHolding("<text>&a;</text>");
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(svg); }), "entities");
        VERIFY_CONTAINS(errorFrom([&] { (void)pictureFromDataUrl("data:image/svg+xml," + svg); }), "entities");
    }

    void referencesThatMultiplyOrNestAreRefused()
    {
        const auto chain = [](int length, int copies) {
            std::string content = "<defs><rect id='n0' width='9' height='9'/>";
            for (int i = 1; i <= length; ++i) {
                content += "<g id='n" + std::to_string(i) + "'>";
                for (int copy = 0; copy < copies; ++copy)
                    content += "<use href='#n" + std::to_string(i - 1) + "'/>";
                content += "</g>";
            }
            return svgHolding(content + "</defs><use href='#n" + std::to_string(length) + "'/>");
        };
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(chain(12, 10)); }), "repeat its elements");
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(chain(2000, 1)); }), "nest deeper");
        QVERIFY(readDiagram(chain(3, 3)).notes.empty());
        // A diagram that already holds one still opens, and is told.
        Notes notes;
        notePictureFaults(diagramHolding({placedPicture("vast", chain(12, 10), {0, 0, 9, 9})}), notes);
        VERIFY_CONTAINS(notes.lines().at(0), "vast");
    }

    void whatWillNotShowIsNoted()
    {
        const auto notes =
            readDiagram(svgHolding("<foreignObject width='9' height='9'>Hi</foreignObject>")).notes.lines();
        QCOMPARE(notes.size(), 2U);
        VERIFY_CONTAINS(notes[0], "foreignObject");
        VERIFY_CONTAINS(notes[1], "show nothing");
    }
};

NEARSIDE_TEST(SvgPictureTest)

#include "svg_picture_test.moc"
