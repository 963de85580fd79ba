#include "core/figure/solid_figure.h"
#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/solid/solid_view.h"

#include <QComboBox>
#include <QLabel>
#include <QTableView>

#include <complex>

using namespace nearside;
using namespace nearside::testing;

class SolidsInWindowTest : public QObject {
    Q_OBJECT

    /// Has placed the textbook's cube: ABCD are vertices 0 to 3, and A₁B₁C₁D₁ are 4 to 7.
    struct Teacher : User {
        Teacher() { click(part("placeSolid")); }

        SolidBody cube() { return *elements().front().as<SolidBody>(); }
        Point at(int from, int to) { return pagePointOf(cube(), {from, to, 0.5}); }
        Point vertex(int index) { return pagePointOf(cube(), {index, index}); }
        Dash dashOfLine(Point from, Point to) { return press("L").drag(from, to).elements().back().style->dash; }
    };

private slots:
    void choosingAnotherSolidLeavesThePlacedOne()
    {
        Teacher user;
        const SolidBody cube = user.cube();
        QTest::keyClick(&user.part<QComboBox>("solidChooser"), Qt::Key_Down);
        user.click(user.part("placeSolid"));
        QCOMPARE(user.elements().size(), 2U);
        QVERIFY(user.cube() == cube);
        QCOMPARE(classify(*user.elements().back().as<SolidBody>()->polyhedron).kind, SolidKind::Cuboid);
        const Rect second = user.elements().back().frame()->bounds();
        QVERIFY(!second.intersects(cube.frame.bounds()));
        QVERIFY(user.canvas().rect().contains(user.onScreen(second.centre())));
    }

    void aDiagonalFollowsAVertexThatIsRetyped()
    {
        Teacher user;
        user.press("L").drag(user.vertex(0), user.vertex(6)).click(user.at(4, 5));
        QAbstractItemModel& points = *user.part<QTableView>("solidPoints").model();
        QVERIFY(points.setData(points.index(0, 2), "8"));
        QCOMPARE_GT(user.cube().polyhedron->loops().size(), 6U);
        COMPARE_NEAR(user.editor()
                         .scene()
                         .course(user.editor().page().backToFront().back())
                         .points.front()
                         .distanceTo(user.vertex(0)),
                     0, 1e-6);
    }

    void aLineInsideOrBehindStartsOutDashed()
    {
        Teacher user;
        QCOMPARE(user.dashOfLine(user.vertex(0), user.vertex(2)), Dash::Dashed); // On the base.
        QCOMPARE(user.dashOfLine(user.vertex(7), user.at(0, 2)), Dash::Dashed);  // Down to that diagonal's middle.
        QCOMPARE(user.dashOfLine(user.vertex(4), user.vertex(6)), Dash::Solid);  // On the top.
        QCOMPARE(user.dashOfLine(user.vertex(3), user.vertex(0) - Vector{120, 0}), Dash::Solid);
    }

    void aLineOnASolidLooksLikeItsEdgesUnlessAStyleWasChosen()
    {
        Teacher user;
        const Style edges = *user.elements().front().style;
        QCOMPARE_NE(edges.width, Style{}.width);
        user.press("L").drag(user.vertex(4), user.vertex(6));
        QCOMPARE(user.editor().selected()->style->width, edges.width);
        QCOMPARE(user.editor().selected()->style->stroke, edges.stroke);
        user.editor().restyle("Width", [](Style& style) { style.width = 4; });
        user.press("L").drag(user.vertex(0), user.vertex(6));
        QCOMPARE(user.editor().selected()->style->width, 4.0);
    }

    void withShiftItSpinsOnItsBase()
    {
        Teacher user;
        Point last = user.at(0, 1);
        const auto verifySpun = [&] {
            QVERIFY(user.at(0, 1).x > last.x + 10);
            COMPARE_NEAR(user.vertex(4).x, user.vertex(0).x, 0.01);
            last = user.at(0, 1);
        };
        const std::vector<Handle> handles = user.parts().toolbox.handles();
        const Point grip = std::ranges::find(handles, Handle::Role::Turn, &Handle::role)->at;
        user.drag(grip, grip + Vector{30, 25}, Qt::ShiftModifier);
        verifySpun();
        auto& view = user.part<SolidView>("solidView");
        user.drag(view, view.rect().center(), view.rect().center() + QPoint(30, 25), Qt::ShiftModifier);
        verifySpun();
    }

    void aCubeThatIsTurnedByHandIsNotSheared_data()
    {
        QTest::addColumn<QString>("means");
        for (const char* means : {"handle", "handle and Shift", "pane", "pane and Shift", "arrow key"})
            QTest::newRow(means) << means;
    }
    void aCubeThatIsTurnedByHandIsNotSheared()
    {
        QFETCH(const QString, means);
        Teacher user;
        const SolidBody placed = user.cube();
        const Qt::KeyboardModifiers keys = means.contains("Shift") ? Qt::ShiftModifier : Qt::NoModifier;
        const std::vector<Handle> handles = user.parts().toolbox.handles();
        const Point grip = std::ranges::find(handles, Handle::Role::Turn, &Handle::role)->at;
        auto& view = user.part<SolidView>("solidView");
        if (means.startsWith("handle"))
            user.drag(grip, grip + Vector{12, 0}, keys);
        else if (means.startsWith("pane"))
            user.drag(view, view.rect().center(), view.rect().center() + QPoint(12, 0), keys);
        else
            user.press("F9").press("Right");

        // By Gauss's theorem, the three edges at a corner of a true cube, as complex numbers, have squares that sum to
        // 0.
        std::complex<double> sum;
        for (const int end : {1, 3, 4}) {
            const Vector edge = user.vertex(end) - user.vertex(0);
            sum += std::pow(std::complex(edge.x, edge.y), 2);
        }
        COMPARE_NEAR(std::abs(sum), 0, 1e-6);
        QCOMPARE(user.cube().view().visibleFaces(), placed.view().visibleFaces());
        user.click(user.part("resetSolid"));
        QVERIFY(user.cube() == placed);
    }

    void theHintsSayThatShiftKeepsItUpright()
    {
        Teacher user;
        QTRY_VERIFY(user.part<QLabel>("hint").text().contains("Shift keeps it upright"));
        QVERIFY(user.part("solidView").statusTip().contains("Shift keeps it upright"));
    }

    void aPagesButtonStaysUnderThePointerInATallWindow()
    {
        User user;
        QWidget& button = user.part("solidViewPage");
        button.window()->resize(1400, 900);
        QTRY_COMPARE(button.window()->height(), 900);
        QCoreApplication::processEvents();
        const int top = button.mapTo(button.window(), QPoint{}).y();
        user.click(button);
        QCoreApplication::processEvents();
        QTRY_COMPARE(button.mapTo(button.window(), QPoint{}).y(), top);
    }

    void aFoldedPageGivesItsRoomBack()
    {
        User user;
        const QWidget& view = user.part("solidView");
        const int height = view.height();
        for (int click = 0; click < 2; ++click) {
            user.click(user.part("solidViewPage"));
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE(view.height(), height);
    }
};

NEARSIDE_TEST(SolidsInWindowTest)

#include "solids_test.moc"
