#include "core/render/sheet.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/test.h"

#include <QPainter>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

constexpr Color halfBlack{0, 0, 0, 128};

Element penStroke(Polyline points, const Style& style, bool closed = false)
{
    return {"p", Shared(PathBody{std::move(points), closed}), style};
}

Polyline scribble(int count)
{
    std::mt19937 random(1);
    Polyline points(count);
    for (Point& point : points)
        point = {static_cast<double>(random() % 200), static_cast<double>(random() % 100)};
    return points;
}

/// Elements that are all black at half strength, and have parts that lie over each other.
std::vector<Element> halfBlackElements()
{
    const Line level{{0, 0}, {200, 0}};
    const Frame frame{0, 0, 120, 90};
    const Polyline crossing{{0, 0.5}, {40, 0.5}, {20.5, -20}, {20.5, 20}};
    return {
        makeLine("head", level, {.stroke = black, .width = 8, .opacity = 0.5, .endArrow = Arrowhead::Arrow}),
        makeLine("open", level, {.stroke = halfBlack, .width = 8, .startArrow = Arrowhead::Open}),
        labelled(makeShape("box", "rectangle", frame, {.stroke = black, .width = 16, .fill = black, .opacity = 0.5}),
                 "Text"),
        makeShape("same", "rectangle", frame, {.stroke = halfBlack, .width = 16, .fill = halfBlack}),
        makeShape("inner", "cylinder", frame, {.stroke = halfBlack, .width = 8}),
        penStroke(crossing, {.stroke = halfBlack, .width = 1}),
        penStroke(scribble(20), {.stroke = halfBlack, .width = 4, .dash = Dash::Dashed}),
        penStroke(scribble(400), {.stroke = black, .width = 3, .opacity = 0.5}),
    };
}

int darkestIn(const QImage& image)
{
    int darkest = 255;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            darkest = std::min(darkest, qGray(image.pixel(x, y)));
    return darkest;
}

/// By Qt alone, as a printer is.
QImage printed(const Sheet& sheet)
{
    QImage paper(static_cast<int>(sheet.area.width()), static_cast<int>(sheet.area.height()), QImage::Format_RGB32);
    QPainter painter(&paper);
    Sheet onPaper(sheet.scene.page());
    onPaper.putOn(paperNamed(PaperName::A3), {}, PaperFit::TrueSize);
    onPaper.pagination->toFirstSheet = sheet.toPixels();
    printSheet(painter, onPaper, 96, [] {});
    painter.end();
    return paper;
}

} // namespace

class EvenToneTest : public QObject {
    Q_OBJECT

private slots:
    void noPartOfATranslucentElementIsDarker()
    {
        for (const Element& element : halfBlackElements()) {
            const Sheet sheet(makePage({element}));
            COMPARE_NEAR(darkestIn(imageOf(sheet)), 127, 2);
            COMPARE_NEAR(darkestIn(printed(sheet)), 127, 2);
        }
    }

    void anSvgFadesSuchAnElementAsOne()
    {
        for (const Element& element : halfBlackElements()) {
            const QString svg = QString::fromStdString(svgOf(Sheet(makePage({element}))));
            QCOMPARE(svg.count("opacity=\""), 1);
            QCOMPARE(svg.contains("<g opacity="), element.kind() != Kind::Path);
        }
    }

    void aLongPathIsPaintedInPiecesWithNoSeams()
    {
        Polyline wave;
        for (int i = 0; i < 1500; ++i)
            wave.push_back(Point{} + Vector::atDegrees(i * 0.24) * (100 + 10 * std::sin(i / 5.0)));
        for (const bool closed : {false, true}) {
            const Sheet sheet(makePage({penStroke(wave, {.stroke = black, .width = 3, .fill = halfBlack}, closed)}));
            const ImageDifference difference = differenceBetween(imageOf(sheet), printed(sheet));
            QCOMPARE_LT(difference.mean, 0.5);
            QCOMPARE_LT(
                differenceBetween(imageOf(sheet).copy(70, 70, 100, 100), printed(sheet).copy(70, 70, 100, 100)).most,
                2);
        }
    }
};

NEARSIDE_TEST(EvenToneTest)

#include "even_tone_test.moc"
