#include "core/document/references.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A hand on the dimension tool, in a room with a slanted wall and a round pillar.
class Dimensioner : public Driver {
public:
    Dimensioner()
        : Driver({makeLine("top", {{0, 0}, {300, 0}}), makeLine("next", {{300, 0}, {500, 0}}),
                  makeLine("bottom", {{0, 200}, {500, 200}}), makeLine("slant", {{0, 200}, {150, 50}}),
                  makeShape("pillar", "ellipse", {360, 60, 80, 80})})
    {
        use(Tool::Dimension);
    }

    Dimensioner& stroke(Point from, Point to)
    {
        drag(from, to);
        return *this;
    }
    Dimensioner& tap(Point at) { return stroke(at, at); }
    Dimensioner& pull(Point from, Point to)
    {
        use(Tool::Select);
        return stroke(from, to);
    }

    [[nodiscard]] bool isBusy() const { return toolbox.inGesture(); }
    [[nodiscard]] const DimensionBody& body() const { return *editor.selected()->as<DimensionBody>(); }
    [[nodiscard]] Rect line() const { return editor.scene().box(editor.selection().at(0)); }
    [[nodiscard]] std::string number() const
    {
        return std::get<Measurement>(editor.scene().resolved(editor.selection().at(0))).text;
    }
};

} // namespace

class DimensionToolTest : public QObject {
    Q_OBJECT

private slots:
    void aDragFromALinePlacesItsLengthInOneStep()
    {
        Dimensioner user;
        const std::string before = user.bytes();
        user.stroke({150, 1}, {170, -40});
        QVERIFY(!user.isBusy());
        QCOMPARE(user.number(), "300");
        QCOMPARE(user.line(), (Rect{0, -40, 300, -40}));
        QVERIFY(refersTo(*user.editor.selected(), "top"));
        user.editor.undo();
        QCOMPARE(user.bytes(), before);
    }

    void soDoTwoClicksButNotADoubleClick()
    {
        Dimensioner user;
        QVERIFY(user.tap({150, 1}).tap({150, 1}).isBusy());
        QCOMPARE(user.tap({170, -40}).line(), (Rect{0, -40, 300, -40}));
    }

    void aDragThatEndsOnAnotherLineIsStillALength()
    {
        QCOMPARE(Dimensioner().stroke({200, 0}, {200, 200}).number(), "300");
    }

    void aCircleGivesItsRadius() { QCOMPARE(Dimensioner().stroke({440, 100}, {480, 60}).number(), "R 40"); }

    void twoLinesGiveTheirAngleOrTheirDistance()
    {
        QCOMPARE(Dimensioner().tap({200, 200}).tap({100, 100}).tap({90, 170}).number(), "45°");
        QCOMPARE(Dimensioner().tap({200, 200}).tap({100, 100}).tap({-40, 150}).number(), "135°");
        QCOMPARE(Dimensioner().tap({200, 200}).tap({200, 0}).tap({250, 90}).line(), (Rect{250, 0, 250, 200}));
    }

    void twoPointsGiveTheirDistanceAcrossDownOrAslant()
    {
        const auto placedAt = [](Point place) { return Dimensioner().tap({2, 199}).tap({149, 52}).tap(place).body(); };
        QCOMPARE(placedAt({70, 240}).measure, Measure::Horizontal);
        QCOMPARE(placedAt({-40, 120}).measure, Measure::Vertical);
        QCOMPARE(placedAt({50, 100}).measure, Measure::Length);
        QCOMPARE(Dimensioner().stroke({2, 1}, {499, 2}).tap({250, -60}).number(), "500");
    }

    void aCentreIsMeasuredSquareToALine()
    {
        Dimensioner user;
        QCOMPARE(user.tap({401, 102}).tap({250, 200}).tap({470, 150}).number(), "100");
        QVERIFY(refersTo(*user.editor.selected(), "pillar"));
    }

    void itLinesUpWithItsNeighbours()
    {
        Dimensioner user;
        user.stroke({150, 0}, {150, -40});
        QCOMPARE(user.stroke({400, 0}, {400, -44}).line(), (Rect{300, -40, 500, -40}));
        QCOMPARE(user.tap({0, 0}).tap({500, 0}).tap({250, -61}).line(), (Rect{0, -64, 500, -64}));
    }

    void aDragChangesOnlyItsOffset()
    {
        Dimensioner user;
        DimensionBody expected = user.stroke({150, 0}, {150, -40}).body();
        expected.offset = -70;
        QVERIFY(user.pull({100, -42}, {160, -72}).body() == expected);
    }
};
NEARSIDE_TEST(DimensionToolTest)

#include "dimension_tool_test.moc"
