#include "core/edit/splicing.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Shapes that go into connectors, and come out again.
class SplicingTest : public QObject {
    Q_OBJECT

    static Element arrow(Id id, Id from, Id to, std::string_view label = {})
    {
        Element line = labelled(makeConnector(std::move(id), std::move(from), std::move(to)), label);
        line.style.edit().endArrow = Arrowhead::Arrow;
        return line;
    }

    /// An arrow from "a" to "b", and `loose` below it.
    static std::vector<Element> gapAnd(Element loose = makeBox("x", {240, 200, 120, 60}))
    {
        return {makeBox("a", {0, 0, 120, 60}), makeBox("b", {500, 0, 120, 60}), arrow("ab", "a", "b", "yes"),
                std::move(loose)};
    }

    /// Such as "a>x yes, x>b". A shape with a random id is "new".
    static std::string arrowsOf(const Driver& driver)
    {
        std::vector<std::string> arrows;
        for (const Element& line : driver.editor.page().elements.all()) {
            const auto nameAt = [&](End end) {
                const Id id = driver.holder(line.id, end);
                return id.size() > 2 ? "new" : id;
            };
            if (line.kind() == Kind::Line)
                arrows.push_back(nameAt(End::Start) + '>' + nameAt(End::Finish) +
                                 (line.text().empty() ? "" : ' ' + line.text()));
        }
        std::ranges::sort(arrows);
        std::string all;
        for (const std::string& each : arrows)
            all += (all.empty() ? "" : ", ") + each;
        return all;
    }

private slots:
    void aDraggedShapeGoesInBetweenInOneStep()
    {
        Driver driver(gapAnd());
        const std::string before = driver.bytes();
        driver.press({300, 230}).moveTo({300, 100});
        QVERIFY(driver.overlay().sketch.empty());
        driver.moveTo({300, 42});
        QVERIFY(!driver.overlay().sketch.empty());
        QCOMPARE(arrowsOf(driver), "a>x yes, x>b");
        driver.moveTo({300, 100});
        QCOMPARE(arrowsOf(driver), "a>b yes");
        QCOMPARE(driver.moveTo({150, 35}).course("ab").size(), 2U); // Too near "a" to show the halves.
        driver.moveTo({300, 42}).release();
        QCOMPARE(arrowsOf(driver), "a>x yes, x>b");
        QCOMPARE(driver.selected(), "x");
        QCOMPARE(driver.frame("x").y, 0);
        for (const Slot line : driver.editor.scene().dependentsOf("x"))
            QCOMPARE(driver.editor.scene()[line].style->endArrow, Arrowhead::Arrow);
        QCOMPARE(differenceFromFresh(driver.editor.scene()), "");
        driver.editor.undo();
        QCOMPARE(driver.bytes(), before);
    }

    void itNeverHappensBySurprise()
    {
        const auto afterDrag = [](std::vector<Element> elements, Qt::KeyboardModifiers keys = {}) {
            return arrowsOf(Driver(std::move(elements)).select({"x"}).drag({270, 210}, {270, 10}, keys));
        };
        QCOMPARE(afterDrag(gapAnd()), "a>x yes, x>b");
        QCOMPARE(afterDrag(gapAnd(), ctrlKey), "a>b yes");
        for (const char* remark : {"note", "container", "callout"})
            QCOMPARE(afterDrag(gapAnd(makeShape("x", remark, {240, 200, 120, 60}))), "a>b yes");

        std::vector<Element> locked = gapAnd();
        locked[2].extras.edit().locked = true;
        QCOMPARE(afterDrag(locked), "a>b yes");
        std::vector<Element> connected = gapAnd();
        connected.push_back(arrow("xb", "x", "b"));
        QCOMPARE(afterDrag(connected), "a>b yes, x>b");

        std::vector<Element> alreadyOn = gapAnd(makeBox("x", {240, 0, 120, 60}));
        alreadyOn[2].edit<LineBody>().routing.edit().route = Route::Straight;
        QCOMPARE(arrowsOf(Driver(alreadyOn).drag({270, 12}, {290, 12})), "a>b yes");
    }

    void aShapeToolAndThePaletteDoItToo()
    {
        Driver clicker(gapAnd());
        QVERIFY(!clicker.use(Tool::Diamond).moveTo({250, 33}).overlay().sketch.empty());
        QCOMPARE(arrowsOf(clicker.click({250, 33})), "a>new yes, new>b");
        QCOMPARE(clicker.frame(clicker.selected()).centre(), (Point{250, 30}));
        QCOMPARE(arrowsOf(Driver(gapAnd()).use(Tool::Rectangle).drag({250, 30}, {300, 90})), "a>b yes");

        Driver dropper(gapAnd());
        dropper.toolbox.dragShapeOver("cylinder", {{250, 33}});
        QVERIFY(!dropper.overlay().sketch.empty());
        dropper.toolbox.dropShape("cylinder", {{250, 33}});
        QCOMPARE(arrowsOf(dropper), "a>new yes, new>b");
    }

    void aShortConnectorPushesOnWhatFollows()
    {
        Driver driver({makeShape("c", "container", {-20, -50, 340, 370}), makeBox("a", {0, 0, 120, 60}),
                       makeBox("b", {0, 120, 120, 60}), makeBox("s", {180, 120, 120, 60}),
                       makeBox("e", {0, 240, 120, 60}), arrow("ab", "a", "b"), arrow("bs", "b", "s"),
                       arrow("be", "b", "e")});
        const Id added = driver.use(Tool::Rectangle).click({60, 90}).selected();
        QCOMPARE(driver.frame(added), (Frame{0, 120, 120, 60}));
        QCOMPARE(driver.frame("a").y, 0);
        QCOMPARE(driver.frame("b").y, 240);
        QCOMPARE(driver.frame("s").y, 240);
        QCOMPARE(driver.frame("e").y, 360);
        QCOMPARE(driver.frame("c"), (Frame{-20, -50, 340, 490}));
    }

    void placedLabelsAndGluedLinesStayOnTheirHalf()
    {
        std::vector<Element> elements = gapAnd();
        elements[2].setLabel({.runs = {{"late"}}, .along = 0.9}, 1);
        elements[2].setLabel({.runs = {{"*"}}, .spot = LabelSpot::End}, 2);
        elements.push_back(glued(makeLine("t", {{450, -100}, {462, 30}}), End::Finish, {"ab", Glue::Along{0.9}}));
        Driver driver(elements);
        driver.drag({300, 230}, {300, 30});
        QCOMPARE(driver["ab"].text(), "yes");
        const Id second = driver.holder("t", End::Finish);
        QCOMPARE(driver.holder(second, End::Start), "x");
        QCOMPARE(driver[second].text(), "late\n*");
    }

    void aHiddenConnectorIsNoPartOfAGap()
    {
        std::vector<Element> elements = gapAnd();
        elements.push_back(arrow("bx", "b", "x", "secret"));
        elements.back().extras.edit().layer = "notes";
        Page page = makePage(elements);
        page.header.layers.push_back({.id = "notes", .visible = false});
        Driver driver;
        driver.editor.open({{page}});
        QCOMPARE(arrowsOf(driver.select({"b"}).perform(removeAndCloseGaps)), ">x secret, a> yes");
    }

    void deletingAStepClosesTheGap()
    {
        const auto afterDeleting = [](const std::vector<Id>& ids, std::vector<Element> more = {}) {
            more.insert(more.begin(),
                        {makeBox("a", {0, 0, 60, 60}), makeBox("x", {200, 0, 60, 60}), makeBox("y", {400, 0, 60, 60}),
                         makeBox("b", {600, 0, 60, 60}), arrow("ax", "a", "x", "yes"), arrow("xy", "x", "y"),
                         arrow("yb", "y", "b", "done")});
            return arrowsOf(Driver(more).select(ids).perform(removeAndCloseGaps));
        };
        QCOMPARE(afterDeleting({"x"}), "a>y yes, y>b done");
        QCOMPARE(afterDeleting({"y"}), "a>x yes, x>b done");
        QCOMPARE(afterDeleting({"x", "y"}), "a>b yes");
        QCOMPARE(afterDeleting({"x", "xy", "y"}), "a>b yes");
        QCOMPARE(afterDeleting({"x", "xy"}), "a> yes, y>b done");
        QCOMPARE(afterDeleting({"a", "x"}), "> yes, >y, y>b done");
        QCOMPARE(afterDeleting({"x"}, {arrow("xb", "x", "b")}), ">b, >y, a> yes, y>b done");
        // It would make a loop from "a" to itself.
        QCOMPARE(afterDeleting({"x", "y", "b"}, {arrow("ba", "b", "a")}), ">, > done, >a, a> yes");
    }
};

NEARSIDE_TEST(SplicingTest)
#include "splicing_test.moc"
