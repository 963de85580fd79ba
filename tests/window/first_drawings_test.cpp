#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/solid/solid_view.h"

#include <QLabel>

using namespace nearside;
using namespace nearside::testing;

/// Whole jobs, from the empty window on.
class FirstDrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void threeCloseLinesArePickedDraggedSavedAndReopened()
    {
        User user;
        user.open(user.path("lines.nearside.json"));
        const Point origin = user.canvas().view().area().topLeft();
        const auto at = [&](double x, double y) { return origin + Vector{x, y}; };
        std::vector<Line> drawn;
        for (const double y : {200, 204, 208}) {
            user.press("L").drag(at(100, y), at(400, y));
            drawn.push_back({at(100, y), at(400, y)});
        }
        QCOMPARE(user.lines(), drawn);
        QVERIFY(user.window().isWindowModified());

        for (const Line& line : drawn) {
            user.click(line.pointAt(0.3) + Vector{0, 1});
            QVERIFY(user.editor().selected());
            QCOMPARE(user.editor().selected()->as<LineBody>()->ends, line);
        }

        user.drag(at(160, 204), at(160, 304));
        QCOMPARE(user.lines(), (std::vector<Line>{drawn[0], {at(100, 304), at(400, 304)}, drawn[2]}));
        user.press("Ctrl+Z");
        QCOMPARE(user.lines(), drawn);

        waitUntilIdle(user.press("Ctrl+S").parts().session);
        QVERIFY(!user.window().isWindowModified());
        QVERIFY(user.window().windowTitle().startsWith("lines"));
        User colleague;
        colleague.open(user.path("lines.nearside.json"));
        QCOMPARE(colleague.lines(), drawn);
    }

    void theCubeIsThereFromTheStartAndTurns()
    {
        User user;
        auto& view = user.part<SolidView>("solidView");
        QVERIFY(view.isVisible());
        QVERIFY(user.part<QLabel>("visibleFaces").text().contains('3'));
        const Turn first = view.shownSolid().turn;
        user.drag(view, view.rect().center(), view.rect().center() + QPoint(40, 15));
        QVERIFY(view.shownSolid().turn != first);
        user.click(user.part("resetSolid"));
        QVERIFY(view.shownSolid().turn == first);
    }

    void aFlowchartStaysTidyWhenABoxIsMoved()
    {
        User user;
        user.press("R").click({200, 60}).press("Return").type("Start");
        user.press("Ctrl+Down").type("Read input");
        user.press("Ctrl+Down").type("Valid?");
        user.press("Ctrl+Right").type("Report error");
        user.click(user.centreOf("Valid?")).press("Ctrl+Down").type("Save");
        user.press("Ctrl+Down").type("End").press("Return");
        user.press("A").drag(user.centreOf("Report error"), user.centreOf("Read input"));
        QCOMPARE(user.elements().size(), 12U);

        user.drag(user.centreOf("Report error"), user.centreOf("Save") + Vector{220, 30});
        const Scene& scene = user.editor().scene();
        std::vector<std::string> arrows;
        for (const Slot slot : scene.page().backToFront()) {
            const auto* line = scene[slot].as<LineBody>();
            if (!line)
                continue;
            const auto textAt = [&](End end) { return scene.page().elements.find(line->glue(end)->element)->text(); };
            arrows.push_back(textAt(End::Start) + " > " + textAt(End::Finish));
            const Polyline route = scene.course(slot).points;
            for (const Element& box : user.elements())
                for (std::size_t i = 1; box.frame() && i < route.size(); ++i)
                    QVERIFY(!box.frame()->box().grown(-1).intersects(Rect::between(route[i - 1], route[i])));
        }
        QCOMPARE(arrows, (std::vector<std::string>{"Start > Read input", "Read input > Valid?", "Valid? > Report error",
                                                   "Valid? > Save", "Save > End", "Report error > Read input"}));
    }

    void aTextbookCubeTakesAtMostThreeGesturesAndANewAngleOne()
    {
        User user;
        user.click(user.part("placeSolid"));
        QCOMPARE_LE(user.gestures(), 3);
        QVERIFY(user.editor().selected());
        const SolidBody placed = *user.editor().selected()->as<SolidBody>();
        QCOMPARE(placed.look, SolidLook::Lines);
        QVERIFY(placed.hiddenEdges && placed.showNames);
        std::string names;
        for (int vertex = 0; vertex < 8; ++vertex)
            names += placed.vertexName(vertex);
        QCOMPARE(names, "ABCDA₁B₁C₁D₁");

        const std::vector<Handle> handles = user.parts().toolbox.handles();
        const auto turner = std::ranges::find(handles, Handle::Role::Turn, &Handle::role);
        QVERIFY(turner != handles.end());
        user.drag(turner->at, turner->at + Vector{50, 20});
        const Turn turned = user.editor().selected()->as<SolidBody>()->turn;
        QVERIFY(turned != placed.turn);
        QVERIFY(user.part<SolidView>("solidView").shownSolid().turn == turned);
    }

    void thePaneTurnsTheSelectedSolidInOneStep()
    {
        User user;
        user.click(user.part("placeSolid"));
        const std::vector<Element> placed = user.elements();
        auto& view = user.part<SolidView>("solidView");
        user.drag(view, view.rect().center(), view.rect().center() + QPoint(40, 15));
        QVERIFY(user.elements() != placed);
        QCOMPARE(*user.elements().front().frame(), *placed.front().frame());
        user.press("Ctrl+Z");
        QVERIFY(user.elements() == placed);
    }
};
NEARSIDE_TEST(FirstDrawingsTest)

#include "first_drawings_test.moc"
