#include "core/edit/table_presets.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

/// What Ctrl and an arrow key add, and the styles that new things take.
class BuildingTest : public QObject {
    Q_OBJECT

    static const Element& built(Driver& driver, Vector direction)
    {
        driver.toolbox.build(direction);
        return driver[driver.type("Next").selected()];
    }

private slots:
    void theShapeInHandIsBuiltAndTheStepsGoOnAsBefore()
    {
        Driver driver({makeShape("a", "rounded", {0, 0, 100, 40})});
        driver.select({"a"}).use(Tool::Diamond);
        QCOMPARE(built(driver, {0, 1}).as<ShapeBody>()->shape, "diamond");
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        const Element step = built(driver, {0, 1});
        QCOMPARE(step.as<ShapeBody>()->shape, "rounded");
        QCOMPARE(*step.frame(), (Frame{0, 240, 100, 40}));
    }

    void aNeighbourIsConnectedOnceAndBuildingGoesOnFromIt()
    {
        Driver driver({makeBox("a", {0, 0, 120, 60}), makeBox("b", {200, 10, 120, 60})});
        const Element line = built(driver.select({"a"}), {1, 0});
        QCOMPARE(line.text(), "Next");
        QCOMPARE(driver.holder(line.id, End::Start) + driver.holder(line.id, End::Finish), "ab");
        QCOMPARE(*built(driver, {1, 0}).frame(), (Frame{380, 10, 120, 60}));
        QCOMPARE(*built(driver.select({"a"}), {1, 0}).frame(), (Frame{180, 120, 120, 60}));
    }

    void aClassOrAnEntityLeadsToAnotherOfItsSort()
    {
        for (const TablePreset preset : {TablePreset::Class, TablePreset::Entity}) {
            Element first = newTable(preset);
            first.id = "a";
            Driver driver({first});
            const Element next = built(driver.select({"a"}), {1, 0});
            QCOMPARE(next.as<TableBody>()->preset, preset);
            QCOMPARE(next.as<TableBody>()->chosenSize, Vector{});
            QCOMPARE(next.text(), "Next");
            const Element& line = driver.editor.scene()[driver.editor.scene().dependentsOf("a").at(0)];
            QCOMPARE(line.style->endArrow == Arrowhead::Arrow, preset == TablePreset::Class);
        }
    }

    void eachKindKeepsItsOwnLastStyle()
    {
        constexpr Color yellow = Color::rgb(0xfef08a);
        Element entity = newTable(TablePreset::Entity);
        entity.id = "entity";
        Driver driver({makeShape("note", "note", {0, 300, 120, 80}), entity});
        driver.select({"note", "entity"}).editor.restyle("Fill", [&](Style& style) { style.fill = yellow; });
        QCOMPARE(driver[driver.draw(Tool::Rectangle, {400, 0}, {500, 50})].style->fill, white);
        QCOMPARE(built(driver.select({"note"}), {0, 1}).style->fill, white);
        driver.toolbox.placeShape("note", {800, 800});
        QCOMPARE(driver[driver.selected()].style->fill, yellow);

        Pens& pens = driver.editor.pens();
        QCOMPARE(pens.forTable(TablePreset::Entity)->fill, yellow);
        QVERIFY(pens.forTable(TablePreset::Class) == usualTableStyle());
        pens.editOtherShapes([](Element& shape) { shape.style.edit().width = 5; });
        QVERIFY(pens.forShape("note")->width == 5 && pens.forShape("note")->fill == yellow);
        QVERIFY(pens.forShape("cloud")->width == 5 && pens.forShape("cloud")->fill == white);
    }
};

NEARSIDE_TEST(BuildingTest)
#include "building_test.moc"
