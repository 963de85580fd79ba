#include "core/pictures/picture.h"
#include "tests/drawio/samples.h"

#include <QBuffer>
#include <QImage>

using namespace nearside;
using namespace nearside::testing;

class PicturesTest : public QObject {
    Q_OBJECT

    /// 80 by 40: red and green above, blue and yellow below.
    static std::string quartered()
    {
        QImage pixels(80, 40, QImage::Format_RGB32);
        for (int y = 0; y < 40; ++y)
            for (int x = 0; x < 80; ++x)
                pixels.setPixelColor(x, y, y < 20 ? (x < 40 ? Qt::red : Qt::green) : (x < 40 ? Qt::blue : Qt::yellow));
        QBuffer png;
        pixels.save(&png, "PNG");
        return "image=data:image/png," + png.data().toBase64().toStdString() + ';';
    }

    static Imported placed(const std::string& keys, const Frame& box = {0, 0, 160, 80}, const std::string& more = {})
    {
        return Imported(model(vertex("a", box, "image;" + quartered() + keys, valued("Caption")) + more));
    }

    static std::string colourAt(const Imported& page, Point point)
    {
        const ImageBody& image = *page["a"].as<ImageBody>();
        const QImage pixels = pixelsOf(*image.picture);
        const Point fraction = image.frame.fractionOf(point);
        const QColor colour = pixels.pixelColor(static_cast<int>(fraction.x * pixels.width()),
                                                static_cast<int>(fraction.y * pixels.height()));
        return colour.name(QColor::HexArgb).toStdString();
    }

private slots:
    void aDirectionTurnsThePicture()
    {
        for (const auto& [keys, red] : {std::pair("direction=east", Point{5, 5}),
                                        {"direction=south", {45, 5}},
                                        {"direction=west", {45, 95}},
                                        {"direction=north", {5, 95}},
                                        {"direction=south;flipH=1", {5, 5}},
                                        {"direction=north;flipV=1", {5, 5}}}) {
            const Imported page = placed(std::string("imageAspect=0;") + keys, {0, 0, 50, 100});
            QVERIFY2(colourAt(page, red) == "#ffff0000", keys);
            QVERIFY2(page["a"].frame()->bounds().bottomRight().near({50, 100}, 1e-6), keys);
        }
    }

    void aTurnedPictureKeepsItsCaptionAndPorts()
    {
        const Rect caption = placed("imageAspect=0", {0, 0, 50, 100}).textBox("a");
        for (const auto& [direction, course] :
             {std::pair("south", "25,100 25,300"), {"west", "0,50 23,300"}, {"north", "25,0 25,300"}}) {
            const Imported page = placed(std::string("direction=") + direction, {0, 0, 50, 100},
                                         vertex("b", {0, 300, 50, 50}) + edge("e", "a", "b", "exitX=1;exitY=0.5"));
            QVERIFY2(page.textBox("a").topLeft().near(caption.topLeft(), 2), direction);
            QCOMPARE(page.scene.figure(page.slotOf("a")).texts.front().toPage.xAxis.x, 1.0);
            QCOMPARE(page.course("e"), course);
        }
    }

    void whatIsCroppedAwayIsGone()
    {
        for (const char* crop : {"inset(0% 50% 50% 0%)", "inset(0 80px 40px 0);imageAspect=0"}) {
            const Imported page = placed(std::string("clipPath=") + crop);
            const QImage pixels = pixelsOf(*page["a"].as<ImageBody>()->picture);
            QCOMPARE(pixels.size(), QSize(40, 20));
            QCOMPARE(pixels.pixelColor(39, 19), QColor(Qt::red));
            QVERIFY(*page["a"].frame() == (Frame{0, 0, 160, 80}));
        }
    }

    void aCropKeepsTheProportions()
    {
        const Imported page = placed("clipPath=inset(0 50% 50% 0)", {0, 0, 160, 160});
        QVERIFY(*page["a"].frame() == (Frame{0, 80, 160, 80}));
        QCOMPARE(colourAt(page, {155, 155}), "#ffff0000");
    }

    void aRoundOrSlantedCropLeavesNoTrace()
    {
        for (const char* crop : {"circle(25% at 25% 25%)", "ellipse(25% 25% at 25% 25%)",
                                 "polygon(50% 0, 50% 50%, 0 50%)", "inset(0 50% 50% 0 round 20%)"}) {
            const Imported page = placed(std::string("clipPath=") + crop);
            QVERIFY2(colourAt(page, {1, 1}) == "#00000000", crop);
            QVERIFY2(colourAt(page, {100, 50}) == "#ffff0000", crop);
            QCOMPARE(pixelsOf(*page["a"].as<ImageBody>()->picture).size(), QSize(40, 20));
        }
    }

    void aCroppedSvgLosesItsSource()
    {
        const QByteArray svg = "<svg xmlns='http://www.w3.org/2000/svg' width='160' height='80'>"
                               "<rect width='160' height='80' fill='red'/><text y='10'>Secret</text></svg>";
        for (const char* crop : {"inset(50% 0 0 50%)", "ellipse()"}) {
            const Imported page =
                placed("image=data:image/svg+xml," + svg.toBase64().toStdString() + ";clipPath=" + crop);
            QVERIFY(!isSvg(*page["a"].as<ImageBody>()->picture));
            QCOMPARE(colourAt(page, {80, 40}), "#ffff0000");
        }
    }

    void aCropThatIsNotUnderstoodShowsNothing()
    {
        for (const char* crop : {"path(M0 0 L9 9 Z)", "inset(60%)", "inset()", "polygon(0 0)", "circle(wide)"}) {
            const Imported page = placed(std::string("clipPath=") + crop);
            QCOMPARE(page["a"].kind(), Kind::Shape);
            VERIFY_CONTAINS(page.notes(), "its crop");
        }
    }

    void aBackgroundAndABorderAreABoxBehindIt()
    {
        const Imported page = placed("imageBackground=blue;imageBorder=red");
        QCOMPARE(page["a"].style->fill.hex(), "#0000ff");
        QCOMPARE(page["a"].style->stroke.hex(), "#ff0000");
        QCOMPARE(page.scene[page.scene.page().backToFront().back()].kind(), Kind::Image);
        QCOMPARE(page.scene.membersOf("a").size(), 2U);
    }
};
NEARSIDE_TEST(PicturesTest)

#include "pictures_test.moc"
