#include "core/edit/pages.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class UndoTest : public QObject {
    Q_OBJECT

    static std::vector<Element> connectedBoxes()
    {
        return {makeBox("a", {0.1, 0.7, 120, 60}), makeBox("b", {300.3, 200, 120, 60}), makeBox("c", {0, 400, 120, 60}),
                makeConnector("ab", "a", "b"), makeConnector("bc", "b", "c", Route::Curved)};
    }

private slots:
    void swingingWithTheRotateHandleUndoesExactly()
    {
        Driver driver(connectedBoxes());
        const std::string bytes = driver.bytes();
        const std::array courses{driver.course("ab"), driver.course("bc")};
        driver.editor.selectAll();
        driver.press(driver.handle(Handle::Role::Rotate));
        for (const Point to : {Point{600, 300}, Point{-100, 0}, Point{500, 500}, Point{520, 130}})
            driver.moveTo(to);
        QCOMPARE(driver.release().lastStep(), "Rotate");
        const std::string turned = driver.bytes();

        driver.editor.undo();
        QCOMPARE(driver.bytes(), bytes);
        QVERIFY((std::array{driver.course("ab"), driver.course("bc")}) == courses);
        QCOMPARE(driver.lastStep(), "");
        driver.editor.redo();
        QCOMPARE(driver.bytes(), turned);
    }

    void deletedShapesComeBackSelected()
    {
        Driver driver(connectedBoxes());
        const std::string bytes = driver.bytes();
        driver.click({60, 30}).click({60, 430}, shiftKey).perform(removeElements);
        QCOMPARE(driver.stack(), "b ab bc");
        QCOMPARE(driver.selected(), "");
        driver.click({360, 230}).editor.undo();
        QCOMPARE(driver.bytes(), bytes);
        QCOMPARE(driver.selected(), "a c");
    }

    void undoingTheOnlyMoveClearsTheUnsavedMarker()
    {
        Driver driver(connectedBoxes());
        QVERIFY(!driver.click({60, 30}).editor.isModified());
        QVERIFY(driver.drag({60, 30}, {60, 130}).editor.isModified());
        driver.editor.undo();
        QVERIFY(!driver.editor.isModified());
    }

    void anotherEditAfterUndoIsNotTheSavedState()
    {
        Driver driver(connectedBoxes());
        driver.drag({60, 30}, {60, 130});
        driver.editor.setSavedState(driver.editor.history().state());
        driver.editor.undo();
        QVERIFY(driver.editor.isModified());
        QVERIFY(driver.drag({60, 30}, {60, 160}).editor.isModified());
        QVERIFY(!driver.editor.history().nextRedo());
    }

    void aDragThatEndsWhereItBeganIsNoStep()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        QCOMPARE(driver.press({60, 30}).moveTo({200, 200}).moveTo({60, 30}).release().lastStep(), "");
    }

    void aSliderThatEndsWhereItBeganIsNoStep()
    {
        Driver driver({makeBox("box", {0, 0, 120, 60})});
        driver.select({"box"});
        const auto slideTo = [&](double opacity) {
            driver.editor.restyle("Opacity", [=](Style& style) { style.opacity = opacity; }, true);
        };
        for (const double opacity : {0.9, 0.8, 1.0})
            slideTo(opacity);
        QCOMPARE(driver.lastStep(), "");
        QVERIFY(!driver.editor.isModified());
        slideTo(0.5);
        QCOMPARE(driver.lastStep(), "Opacity");
    }

    void undoInMidGestureTakesBackOnlyTheGesture()
    {
        Driver driver;
        const Id line = driver.draw(Tool::Line, {0, 0}, {100, 0});
        driver.use(Tool::Polygon).click({0, 100}).click({100, 100}).moveTo({100, 200}).editor.undo();
        QCOMPARE(driver.stack(), line);
        driver.editor.undo();
        QCOMPARE(driver.stack(), "");
    }

    void undoShowsThePageThatItChanges()
    {
        Driver driver(connectedBoxes());
        Editor& editor = driver.editor;
        driver.drag({60, 30}, {60, 130});
        editor.commit("Add", addPage(editor.document(), 0, "Last"));
        editor.showPage(0);
        driver.select({"b"});
        editor.commit("Add", addPage(editor.document(), 0, "Between"));
        QCOMPARE(editor.page().header.name, "Between");

        editor.undo();
        QCOMPARE(driver.selected(), "b");
        editor.undo();
        editor.redo();
        QCOMPARE(editor.page().header.name, "Last");
        editor.undo();
        editor.undo();
        QCOMPARE(driver.frame("a").y, 0.7);
        QCOMPARE(driver.selected(), "a");
    }
};

NEARSIDE_TEST(UndoTest)
#include "undo_test.moc"
