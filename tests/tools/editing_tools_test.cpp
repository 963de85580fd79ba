#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// Trim, Split, Fillet, Chamfer, Offset, Mirror, Rotate and Repeat, by pointer and keys.
class EditingToolsTest : public QObject {
    Q_OBJECT

    static std::size_t countIn(const Driver& driver) { return driver.editor.page().elements.size(); }
    static Rect boxOfAll(const Driver& driver)
    {
        return boxOf(driver.editor.scene(), selectionOf(driver.editor.page().backToFront()));
    }
    static Rect boundsOf(const std::vector<Segment>& segments) { return Contour{segments}.bounds(); }

    /// Two level lines and two upright ones, like a #.
    static std::vector<Element> lattice()
    {
        return {makeLine("top", {{0, 100}, {300, 100}}), makeLine("bottom", {{0, 200}, {300, 200}}),
                makeLine("left", {{100, 0}, {100, 300}}), makeLine("right", {{200, 0}, {200, 300}})};
    }

private slots:
    void trimShowsThePieceAndStaysInHand()
    {
        Driver driver(lattice());
        driver.use(Tool::Trim).moveTo({150, 103});
        QVERIFY(boundsOf(driver.overlay().doomed) == (Rect{100, 100, 200, 100}));
        driver.click({150, 103}).click({20, 100});
        QVERIFY(driver.toolbox.tool() == Tool::Trim && driver.lastStep() == "Trim");
        QCOMPARE(countIn(driver), 4U);
        QVERIFY(!driver.editor.page().elements.find("top"));
    }

    void aTrimmingDragIsOneStep()
    {
        Driver driver(lattice());
        const std::string before = driver.bytes();
        driver.use(Tool::Trim).press({50, 50}).moveTo({50, 250}).moveTo({250, 250}).moveTo({250, 50}).moveTo({50, 50});
        QCOMPARE(driver.overlay().doomed.size(), 8U);
        driver.release();
        QVERIFY(boxOfAll(driver) == (Rect{100, 100, 200, 200}));
        driver.editor.undo();
        QCOMPARE(driver.bytes(), before);
    }

    void shiftExtendsAllThatIsCrossed()
    {
        Driver driver({makeLine("a", {{0, 0}, {100, 0}}), makeLine("b", {{0, 50}, {120, 50}}),
                       makeLine("wall", {{200, -50}, {200, 100}})});
        driver.use(Tool::Trim).drag({90, -30}, {90, 80}, shiftKey);
        QCOMPARE(driver.ends("a").endPoint, (Point{200, 0}));
        QCOMPARE(driver.ends("b").endPoint, (Point{200, 50}));
        driver.click({10, 0}, shiftKey);
        VERIFY_CONTAINS(driver.refusals.join("").toStdString(), "Nothing lies ahead");
    }

    void whatCannotBeTrimmedSaysWhy()
    {
        Element locked = makeLine("locked", {{0, 0}, {100, 0}});
        locked.extras.edit().locked = true;
        Driver driver({locked, makeShape("oval", "ellipse", {0, 100, 100, 50})});
        driver.use(Tool::Trim).click({50, 0}).click({50, 100});
        QCOMPARE(driver.refusals.size(), 2);
        QVERIFY(driver.refusals[0].contains("locked") && driver.refusals[1].contains("circles"));
        QCOMPARE(driver.lastStep(), "");
    }

    void splitSnapsOrTakesADistance()
    {
        Driver driver({makeLine("wall", {{0, 0}, {400, 0}}), makeLine("stem", {{313, 0}, {313, 90}})});
        driver.use(Tool::Split).click({314, 3});
        QCOMPARE(driver.ends("wall").endPoint, (Point{313, 0}));
        driver.moveTo({40, 1}).amount("72.5");
        QCOMPARE(driver.ends("wall").endPoint, (Point{72.5, 0}));
        QCOMPARE(countIn(driver), 4U);
    }

    void aCornersSizeIsTypedOrDraggedAndRemembered()
    {
        Driver driver({makeBox("box", {0, 0, 200, 100})});
        const auto corners = [&] { return driver["box"].as<PathBody>()->points; };
        driver.use(Tool::Fillet).moveTo({3, 3}).amount("30");
        driver.moveTo({197, 3});
        QVERIFY(boundsOf(driver.overlay().sketch) == (Rect{170, 0, 200, 30}));
        driver.click({197, 3}).use(Tool::Chamfer).drag({200, 100}, {160, 90});
        QVERIFY(corners() == (Polyline{{30, 0}, {170, 0}, {200, 30}, {200, 60}, {160, 100}, {0, 100}, {0, 30}}));
        driver.moveTo({0, 100}).amount("71");
        VERIFY_CONTAINS(driver.refusals.join("").toStdString(), "too much");
        QCOMPARE(corners().size(), 7U);
    }

    void twoLinesAreClickedToMeet()
    {
        Driver driver({makeLine("a", {{0, 0}, {100, 0}}), makeLine("b", {{200, 60}, {200, 200}})});
        driver.use(Tool::Fillet).click({50, 0}).moveTo({200, 150}).amount("0");
        QCOMPARE(driver.ends("a").endPoint, (Point{200, 0}));
        QCOMPARE(driver.ends("b").startPoint, (Point{200, 0}));
        QCOMPARE(countIn(driver), 2U);
    }

    void aFreshRectangleIsOffsetByTyping()
    {
        Driver driver;
        driver.draw(Tool::Rectangle, {100, 100}, {500, 400});
        driver.use(Tool::Offset).moveTo({300, 200}).amount("20");
        QCOMPARE(*driver.editor.selected()->frame(), (Frame{120, 120, 360, 260}));
        QVERIFY(driver.toolbox.tool() == Tool::Select);
    }

    void aClickedLineIsOffsetWithItsChain()
    {
        Driver driver({makeLine("a", {{0, 0}, {200, 0}}), makeLine("b", {{200, 0}, {200, 200}})});
        driver.use(Tool::Offset).click({50, 1}).moveTo({50, 30});
        QVERIFY(boundsOf(driver.overlay().sketch) == (Rect{0, 30, 170, 200}));
        driver.click({50, 30});
        QVERIFY(driver.editor.selected()->as<PathBody>()->points == (Polyline{{0, 30}, {170, 30}, {170, 200}}));

        driver.select({}).use(Tool::Offset).drag({50, 0}, {50, -40}, shiftKey);
        QCOMPARE(driver.ends(driver.selected()), (Line{{0, -40}, {200, -40}}));
    }

    void anOffsetWithNoRoomIsRefused()
    {
        Driver driver({makeBox("box", {0, 0, 200, 100})});
        driver.select({"box"}).use(Tool::Offset).moveTo({100, 40}).amount("50");
        VERIFY_CONTAINS(driver.refusals.join("").toStdString(), "no room");
        driver.amount("5");
        QCOMPARE(countIn(driver), 2U);
    }

    void aMirrorIsALineOrTwoPoints()
    {
        Driver driver({makeBox("box", {0, 0, 60, 40}), makeLine("axis", {{100, -100}, {100, 300}})});
        driver.use(Tool::Mirror).click({20, 20}).moveTo({102, 213});
        QVERIFY(boundsOf(driver.overlay().sketch) == (Rect{140, 0, 200, 40}));
        driver.click({102, 213}).use(Tool::Mirror).click({200, 40}).click({400, 41});
        QVERIFY(boxOf(driver.editor.scene(), driver.editor.selection()) == (Rect{0, 0, 200, 80}));
        QCOMPARE(countIn(driver), 5U);
    }

    void rotationIsTypedAnticlockwiseOrPointed()
    {
        Driver driver({makeLine("door", {{100, 100}, {180, 100}})});
        driver.select({"door"}).use(Tool::RotateAbout).click({101, 101}).amount("90");
        QCOMPARE(driver.ends("door"), (Line{{100, 100}, {100, 20}}));
        driver.use(Tool::RotateAbout).click({100, 100}).click({100, 20}).click({-50, 101});
        QCOMPARE(driver.ends("door"), (Line{{100, 100}, {20, 100}}));
        driver.use(Tool::RotateAbout).click({100, 100}).click({20, 100}).moveTo({0, 0}).escape();
        QCOMPARE(driver.ends("door"), (Line{{100, 100}, {20, 100}}));
    }

    void aRowIsPulledOutOrTyped()
    {
        Driver driver({makeBox("box", {0, 0, 40, 40})});
        driver.select({"box"}).use(Tool::RepeatInRow).click({0, 0}).click({50, 1}).click({160, 20});
        QVERIFY(countIn(driver) == 4 && boxOfAll(driver) == (Rect{0, 0, 190, 40}));
        driver.use(Tool::RepeatInRow).click({0, 0}).amount("60<-90");
        for (const char* wrong : {"1001", "2.5", "0"})
            driver.amount(wrong);
        QCOMPARE(driver.refusals.size(), 3);
        driver.amount("3");
        QVERIFY(countIn(driver) == 12 && boxOfAll(driver) == (Rect{0, 0, 190, 160}));
    }

    void copiesGoRoundACentre()
    {
        Driver driver({makeLine("spoke", {{100, 100}, {200, 100}})});
        const auto start = [&]() -> Driver& {
            return driver.select({"spoke"}).use(Tool::RepeatRound).click({100, 100});
        };
        start().click({103, 180});
        QVERIFY(countIn(driver) == 4 && boxOfAll(driver) == (Rect{0, 0, 200, 200}));
        driver.editor.undo();
        start().amount("4<30");
        QVERIFY(countIn(driver) == 4 && boxOfAll(driver) == (Rect{100, 0, 200, 100}));
        driver.editor.undo();
        start().click({150, 150}, shiftKey).click({20, 101});
        QVERIFY(countIn(driver) == 5 && boxOfAll(driver) == (Rect{0, 100, 200, 200}));
    }

    void tooManyCopiesAreRefused()
    {
        std::vector<Element> lines(300, makeLine({}, {{0, 0}, {50, 0}}));
        for (Element& line : lines)
            line.id = randomId();
        Driver driver(lines);
        driver.editor.selectAll();
        driver.use(Tool::RepeatRound).click({200, 200}).amount("1000");
        VERIFY_CONTAINS(driver.refusals.join("").toStdString(), "The most at one time");
        QCOMPARE(countIn(driver), 300U);
    }

    void absurdAmountsChangeNothing()
    {
        for (const char* amount : {"999999999*999999999", "1/0", "2 apples"}) {
            for (const Tool tool : {Tool::Offset, Tool::Fillet, Tool::RepeatInRow, Tool::RepeatRound}) {
                Driver driver({makeBox("box", {0, 0, 200, 100})});
                driver.select({"box"}).use(tool).moveTo({-3, -3});
                if (tool >= Tool::RepeatInRow)
                    driver.click({0, 0}).moveTo({300, 0});
                driver.amount(amount).amount(amount).escape().escape();
                QCOMPARE(driver.lastStep(), "");
                QVERIFY(!driver.refusals.isEmpty());
            }
        }
    }

    void aBandDraggedLeftwardsTakesWhatItTouches()
    {
        Driver driver(lattice());
        QCOMPARE(driver.drag({50, 50}, {150, 150}).selected(), "");
        QVERIFY(driver.press({150, 50}).moveTo({50, 150}).overlay().bandTouches);
        QCOMPARE(driver.release().selected(), "top left");
    }
};

NEARSIDE_TEST(EditingToolsTest)
#include "editing_tools_test.moc"
