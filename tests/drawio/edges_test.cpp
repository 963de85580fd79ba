#include "core/edit/manipulation.h"
#include "tests/drawio/samples.h"

using namespace nearside;
using namespace nearside::testing;

class EdgesTest : public QObject {
    Q_OBJECT

    static constexpr const char* orthogonal = "edgeStyle=orthogonalEdgeStyle;jettySize=auto;";

    /// From a box of 100 by 40 at the origin to one at `corner`.
    static Imported joined(Point corner, const std::string& style, const Polyline& hints = {},
                           const std::string& others = {})
    {
        return Imported(model(edge("e", "a", "b", style, hints) + vertex("a", {0, 0, 100, 40}) +
                              vertex("b", {corner.x, corner.y, 100, 40}) + others));
    }

private slots:
    void routesAreDrawios_data()
    {
        QTest::addColumn<QString>("actual");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Point corner, const std::string& style, const Polyline& hints,
                            const char* expected) {
            QTest::newRow(name) << joined(corner, style, hints).course("e") << expected;
        };
        const std::string square = orthogonal;
        row("straight", {300, 0}, "", {{200, 95}}, "90,40 200,95 310,40");
        row("diagonal", {300, 200}, square, {}, "100,20 350,20 350,200");
        row("below", {60, 200}, square, {}, "50,40 50,120 110,120 110,200");
        row("beside", {300, 30}, square, {}, "100,20 200,20 200,50 300,50");
        row("ports", {300, 200}, square + "exitX=0;exitY=0.5;entryX=0;entryY=0.25", {}, "0,20 -20,20 -20,210 300,210");
        row("back", {-300, 200}, square + "exitX=1;exitY=0.5;entryX=0;entryY=0.5", {},
            "100,20 120,20 120,120 -320,120 -320,220 -300,220");
        row("corners", {300, 200}, square, {{150, 10}, {150, 230}}, "100,10 150,10 150,230 300,230");
        row("one hint", {300, 200}, square, {{50, 220}}, "50,40 50,220 300,220");
        row("hint off the line", {300, 0}, square, {{200, -50}}, "50,0 50,-50 200,-50 200,20 300,20");
        row("elbow", {300, 200}, "edgeStyle=elbowEdgeStyle", {{130, 100}}, "100,20 130,20 130,220 300,220");
        row("upright elbow", {300, 200}, "edgeStyle=elbowEdgeStyle;elbow=vertical", {}, "50,40 50,120 350,120 350,200");
        row("entity", {20, 200}, "edgeStyle=entityRelationEdgeStyle", {}, "100,20 150,20 150,220 120,220");
        row("slanted entity", {300, 200}, "edgeStyle=entityRelationEdgeStyle", {}, "100,20 130,20 270,220 300,220");
        row("isometric", {400, 0}, "edgeStyle=isometricEdgeStyle;exitX=1;exitY=0.5;entryX=0;entryY=0.5", {},
            "100,20 175,-23 325,63 400,20");
        row("gaps", {300, 0}, "sourcePerimeterSpacing=10;targetPerimeterSpacing=20", {}, "110,20 280,20");
    }

    void routesAreDrawios()
    {
        QFETCH(QString, actual);
        QFETCH(QString, expected);
        QCOMPARE(actual, expected);
    }

    void aRouteIsPinnedOnlyWhereOursWouldDiffer()
    {
        const Routing loose = joined({300, 0}, orthogonal).routing("e");
        QVERIFY(loose == (Routing{Route::Elbow, {Glue{"a"}, Glue{"b"}}}));
        const Imported blocked = joined({300, 0}, orthogonal, {}, vertex("wall", {180, -40, 40, 120}));
        QCOMPARE(blocked.course("e"), "100,20 300,20");
    }

    void linesStayAttachedWhenAShapeMoves()
    {
        for (const char* style : {"", orthogonal, "edgeStyle=elbowEdgeStyle", "curved=1", "entryX=0.25;entryY=1"}) {
            for (const Polyline& hints : {Polyline{}, Polyline{{200, 90}}}) {
                Imported page = joined({300, 200}, style, hints);
                page.scene.apply(moveBy(page.scene, {page.slotOf("b")}, {500, 300}));
                const Point end = page.scene.course(page.slotOf("e")).points.back();
                const Rect moved{800, 500, 900, 540};
                QVERIFY2(moved.grown(0.01).contains(end) && !moved.grown(-0.01).contains(end), style);
            }
        }
    }

    void aCurveFollowsItsHintsWithoutTouchingThem()
    {
        const Imported page = joined({300, 0}, "curved=1;exitX=1;exitY=0.5;entryX=0;entryY=0.5", {{200, 220}});
        QCOMPARE(page.routing("e").route, Route::Curved);
        QVERIFY(stationAt(page.scene.course(page.slotOf("e")).points, 0.5).point.near({200, 120}, 3));
    }

    void aLoopLeavesToTheRight()
    {
        const Imported page(model(vertex("a", {0, 0, 100, 40}) + edge("e", "a", "a", orthogonal)));
        QCOMPARE(page.course("e"), "100,10 120,10 120,30 100,30");
    }

    void hintsCountFromTheParent()
    {
        const Imported page(model(
            vertex("p", {1000, 0, 500, 300}, "swimlane") + vertex("a", {0, 100, 20, 20}, "", "parent='p'") +
            vertex("b", {200, 200, 20, 20}, "", "parent='p'") + edge("e", "a", "b", "", {{210, 110}}, "parent='p'")));
        QCOMPARE(page.course("e"), "1020,110 1210,110 1210,200");
    }

    void portsTurnWithTheirShape()
    {
        const Imported page(model(vertex("a", {0, 0, 100, 40}, "triangle;direction=south") +
                                  vertex("b", {0, 200, 100, 40}) + edge("e", "a", "b", "exitX=1;exitY=0.5")));
        QCOMPARE(page.course("e"), "50,40 50,200");
    }

    void messagesMeetLifelinesLevel()
    {
        const std::string lifeline = "shape=umlLifeline;perimeter=lifelinePerimeter";
        const Imported page(model(vertex("a", {0, 0, 100, 300}, lifeline) + vertex("b", {200, 0, 100, 300}, lifeline) +
                                  edge("e", "a", "b", "", {{120, 90}})));
        QCOMPARE(page.course("e"), "50,90 250,90");
    }

    void edgesEndOnEdgesEvenInARing()
    {
        const Imported page =
            joined({300, 0}, "", {},
                   edge("f", "c", "e") + vertex("c", {150, 100, 100, 40}) + edge("x", "a", "y") + edge("y", "b", "x"));
        QCOMPARE(page.course("f"), "200,100 200,20");
        VERIFY_CONTAINS(page.notes(), "ring of lines");
    }

    void anEdgeWithAnEndThatIsNowhereIsNotDrawn()
    {
        const Imported page(model(vertex("a", {200, 150, 120, 60}) + edge("open", "a", "", "", {}, valued("own")) +
                                  edge("lost", "gone", "a") + edge("onward", "a", "open") +
                                  vertex("label", {0, 0, 40, 20}, "", "parent='open'" + valued("child"))));
        QCOMPARE(page.scene.page().elements.size(), 1U);
        VERIFY_CONTAINS(page.notes(), "left out as in draw.io: 3");
    }

    void aPortInTheStyleStandsForItsShape()
    {
        const Imported page = joined({300, 0}, "targetPort=p", {}, vertex("p", {200, 10, 20, 20}));
        QCOMPARE(page.course("e"), "100,20 200,20");
    }

    void aHeadHasItsOwnFill()
    {
        const Style style = *joined({300, 0}, "startArrow=oval;startFillColor=blue;endFillColor=#ff0000")["e"].style;
        QCOMPARE(style.startArrowFill.hex(), "#0000ff");
        QCOMPARE(style.endArrowFill.hex(), "#ff0000");
    }

    void headsKeepTheirMeaning()
    {
        const Style usual = *joined({300, 0}, "")["e"].style;
        QVERIFY(usual.startArrow == Arrowhead::None && usual.endArrow == Arrowhead::Arrow);
        const Style uml = *joined({300, 0}, "startArrow=diamondThin;endArrow=block;endFill=0;dashed=1")["e"].style;
        QVERIFY(uml.startArrow == Arrowhead::Diamond && uml.endArrow == Arrowhead::Triangle &&
                uml.dash == Dash::Dashed);
    }
};
NEARSIDE_TEST(EdgesTest)

#include "edges_test.moc"
