#include "core/document/solid_element.h"
#include "core/edit/solids.h"
#include "core/figure/solid_figure.h"
#include "core/figure/solid_names.h"
#include "core/solid/built_in.h"
#include "core/text/text_layout.h"
#include "tests/tools/driver.h"

using namespace nearside;
using namespace nearside::testing;

class SolidsOnCanvasTest : public QObject {
    Q_OBJECT

    /// A textbook's cube, ABCD below and A₁B₁C₁D₁ above, in a frame 280 wide at the origin.
    struct WithCube : Driver {
        WithCube() : Driver({cubeElement()}) {}

        static Element cubeElement()
        {
            Element cube = solidElement(textbookSolid(builtIns().front().make()));
            cube.id = "cube";
            return cube;
        }
        [[nodiscard]] const SolidBody& cube() const { return *(*this)["cube"].as<SolidBody>(); }
        [[nodiscard]] Point at(int from, int to, double t = 0.5) const { return pagePointOf(cube(), {from, to, t}); }
        [[nodiscard]] Point vertex(int index) const { return at(index, index, 0); }
        void turn(Vector by)
        {
            const Point grip = select({"cube"}).handle(Handle::Role::Turn);
            drag(grip, grip + by);
        }
    };

private slots:
    void aCubeTurnsInDepthInOneGesture()
    {
        WithCube driver;
        const SolidBody before = driver.cube();
        // A and B are at the front, so half a turn carries them behind D and C.
        const auto depthOf = [&](int vertex) {
            return Rotation::of(driver.cube().turn)(driver.cube().polyhedron->vertices()[vertex]).z;
        };
        QVERIFY(depthOf(0) < depthOf(3));
        driver.turn({-280, 0});
        QVERIFY(depthOf(0) > depthOf(3));
        QVERIFY(driver.cube().polyhedron == before.polyhedron);
        QCOMPARE(driver.cube().frame, before.frame);
        driver.editor.undo();
        QVERIFY(driver.cube() == before);
    }

    void turnedAboutEachAxisItIsStillResizedAndRecoloured()
    {
        WithCube driver;
        for (double Turn::* axis : {&Turn::x, &Turn::y, &Turn::z}) {
            const Point before = driver.vertex(0);
            driver.select({"cube"}).perform([&](const Scene& scene, const Selection& selection) {
                return editElements(scene, selection, [&](Element& cube) { cube.edit<SolidBody>().turn.*axis = 20; });
            });
            QVERIFY(!driver.vertex(0).near(before, 5));
        }
        const Point small = driver.vertex(0);
        driver.drag({280, 280}, {560, 400}).editor.restyle("Colour", [](Style& style) { style.stroke = white; });
        driver.reopen();
        QVERIFY(driver.cube().turn == (Turn{20, 20, 20}));
        COMPARE_POINTS(driver.vertex(0), Transform::scaling(2, 2)(small));
        QVERIFY(driver["cube"].style->stroke == white);
        driver.turn({40, 0});
        QCOMPARE(driver.lastStep(), "Turn Solid");
    }

    void aDiagonalStaysTrueAsTheSolidTurnsMovesAndIsCopied()
    {
        WithCube driver;
        const Id line = driver.draw(Tool::Line, driver.vertex(0) + Vector{3, 2}, driver.at(5, 6) + Vector{1, 1});
        driver.turn({55, -35});
        const Point edge = driver.at(2, 3, 0.7);
        QCOMPARE(driver.drag(edge, edge + Vector{60, 100}).reopen().frame("cube").x, 60);
        COMPARE_POINTS(driver.ends(line).startPoint, driver.vertex(0));
        COMPARE_POINTS(driver.ends(line).endPoint, driver.at(5, 6));

        driver.select({"cube", line}).copyAndPaste({500, 0});
        const std::vector<Id> copies = idsOf(driver.editor.page(), driver.editor.selection());
        QCOMPARE(driver.holder(copies[1], End::Start), copies[0]);
        COMPARE_POINTS(driver.ends(copies[1]).endPoint, driver.at(5, 6) + Vector{500, 0});
    }

    void anEndAnywhereOnAnEdgeStaysOnIt()
    {
        WithCube driver;
        const Id line = driver.draw(Tool::Line, {-200, 400}, driver.at(0, 1, 0.25));
        driver.turn({55, -35});
        COMPARE_POINTS(driver.ends(line).endPoint, driver.at(0, 1, 0.25));
    }

    void aHeightKeepsItsFootWhereTheDiagonalsCross()
    {
        WithCube driver;
        driver.draw(Tool::Line, driver.vertex(0), driver.vertex(2));
        driver.draw(Tool::Line, driver.vertex(1), driver.vertex(3));
        const Id height = driver.draw(Tool::Line, driver.vertex(7), driver.at(0, 2) + Vector{2, 1});
        driver.turn({55, -35});
        COMPARE_POINTS(driver.ends(height).endPoint, driver.at(0, 2));
    }

    void anEndIsFreedWhereItWasIfItsVertexGoes()
    {
        WithCube driver;
        const Point corner = driver.vertex(6);
        const Id line = driver.draw(Tool::Line, {500, 0}, corner);
        driver.select({"cube"}).perform([](const Scene& scene, const Selection& selection) {
            return replaceSolid(scene, selection.front(), textbookSolid(findBuiltIn("tetrahedron")->make()));
        });
        QCOMPARE(driver.holder(line, End::Finish), "");
        QCOMPARE(driver.ends(line).endPoint, corner);
    }

    void threeClicksMakeASection()
    {
        WithCube driver;
        driver.use(Tool::Section).click(driver.at(0, 1)).click(driver.at(1, 2)).click(driver.at(2, 6));
        QCOMPARE(driver.cube().sectionPolygons().size(), 1U);
        QCOMPARE(driver.cube().sectionPolygons()[0].points.size(), 6U);
        QCOMPARE(driver.toolbox.tool(), Tool::Select);
        QCOMPARE(driver.refusals, QStringList());
    }

    void aSectionSaysWhyAPointWillNotDo()
    {
        WithCube driver;
        driver.use(Tool::Section).click({600, 600}).click(driver.vertex(0)).click(driver.vertex(1));
        QCOMPARE(driver.click(driver.at(0, 1)).refusals.size(), 2);
        driver.click(driver.vertex(6));
        QCOMPARE(driver.cube().sectionPolygons()[0].points.size(), 4U);
    }

    void aVertexIsRenamedByADoubleClick()
    {
        WithCube driver;
        driver.doubleClick(vertexNamePosition(driver["cube"], 1));
        QCOMPARE(driver.toolbox.typing()->label().text(), "B");
        driver.type("M1").reopen();
        QCOMPARE(driver.cube().vertexName(1), "M₁");
    }

    void aVertexTakesAFormulaAsItsName()
    {
        WithCube driver;
        const Label name = Label().appendFormula("\\tilde{B}_1");
        driver.doubleClick(vertexNamePosition(driver["cube"], 1));
        driver.toolbox.typing()->setRuns(name.runs);
        driver.toolbox.finishTyping();
        driver.reopen();
        QVERIFY(driver.cube().vertexLabel(1) == name);
        QVERIFY(placedVertexNames(driver["cube"]).at(1).layout->lines.at(0).spans.at(0).formula);
    }
};

NEARSIDE_TEST(SolidsOnCanvasTest)
#include "solids_test.moc"
