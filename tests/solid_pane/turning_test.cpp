#include "tests/solid_pane/pane_driver.h"

#include <QWheelEvent>

using namespace nearside;
using namespace nearside::testing;

class TurningTest : public QObject {
    Q_OBJECT

    static Point drawnAt(PaneDriver& user, Point3 point) { return user.shown().view().project(point); }

    static void faceFront(PaneDriver& user)
    {
        user.click("solidViewPage");
        user.click("viewFront");
    }

private slots:
    void startsWithThreeColouredFaces()
    {
        PaneDriver user;
        QCOMPARE(user.text("visibleFaces"), "3 faces visible");
        QVERIFY(user.pane.minimumSizeHint().width() <= 290 && user.pane.sizeHint().height() <= 320);
        const QImage picture = user.view()->grab().toImage();
        const auto colorAt = [&](Point3 point) {
            const Point at = drawnAt(user, point);
            return picture.pixelColor(QPointF(at.x, at.y).toPoint()).name();
        };
        QCOMPARE(colorAt({0, 0, -5}), "#0000ff");
        QCOMPARE(colorAt({5, 0, 0}), "#00ff00");
        QCOMPARE(colorAt({0, -5, 0}), "#ffff00");
    }

    void theNearFaceFollowsThePointer()
    {
        for (const QPoint by : {QPoint(40, 0), QPoint(-40, 0), QPoint(0, 40), QPoint(20, -30)}) {
            PaneDriver user;
            faceFront(user);
            QCOMPARE(user.text("visibleFaces"), "1 face visible");
            const Point before = drawnAt(user, {0, 0, -5});
            user.pull(by);
            user.release();
            const Vector drag{1.0 * by.x(), 1.0 * by.y()};
            QVERIFY((drawnAt(user, {0, 0, -5}) - before).unit().dot(drag.unit()) > 0.99);
        }
    }

    void halfThePaneIsAQuarterTurn()
    {
        PaneDriver user;
        faceFront(user);
        user.pull({user.view()->width() / 2, 0});
        COMPARE_NEAR(user.shown().turn.y, -90, 1);
    }

    void aSlipOrACancelledDragTurnsNothing()
    {
        PaneDriver user;
        const Turn home = user.shown().turn;
        user.pull({2, 0});
        user.release();
        QCOMPARE(user.shown().turn, home);
        user.pull({50, 20});
        QVERIFY(user.shown().turn != home);
        QTest::keyClick(user.view(), Qt::Key_Escape);
        user.release();
        QCOMPARE(user.shown().turn, home);
    }

    void keysTurnTheWheelZoomsAndResetUndoesBoth()
    {
        PaneDriver user;
        faceFront(user);
        QTest::keyClick(user.view(), Qt::Key_Down);
        QCOMPARE(user.shown().turn, Turn{.x = -5});
        user.type("turnY", "30");
        QCOMPARE(user.shown().turn, (Turn{-5, 30}));

        const double size = user.shown().frame.width;
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.view(), &wheel);
        QVERIFY(user.shown().frame.width > size);

        user.click("resetSolid");
        QCOMPARE(user.shown().frame.width, size);
        QCOMPARE(user.shown().turn, PaneDriver().shown().turn);
    }

    void aFollowedSolidReportsItsTurns()
    {
        PaneDriver user;
        user.pull({30, 0});
        user.release();
        QVERIFY(user.edits.empty());
        const SolidBody own = user.shown();

        const SolidBody selected{.frame = {40, 50, 200, 100}, .projection = Projection::Orthographic};
        user.pane.follow(&selected);
        QVERIFY(user.edits.empty());
        QCOMPARE(user.shown().look, SolidLook::Lines);
        user.pull({30, 0});
        user.release();
        QCOMPARE(user.edits.size(), 3U);
        QVERIFY(!user.edits[0].second && !user.edits[1].second && user.edits[2].second);
        QCOMPARE(user.edits[2].first.frame, selected.frame);
        QVERIFY(user.edits[2].first.turn.y < -10);

        user.pane.follow(nullptr);
        QCOMPARE(user.shown(), own);
    }

    void aCancelledDragKeepsTheObliqueView()
    {
        PaneDriver user;
        const SolidBody selected{.frame = {0, 0, 200, 200}};
        user.pane.follow(&selected);
        user.pull({50, 20});
        QCOMPARE(user.shown().projection, Projection::Orthographic);
        QTest::keyClick(user.view(), Qt::Key_Escape);
        QCOMPARE(user.edits.back().first, selected);
    }

    void hiddenEdgesOfAColouredCubeHaveGaps_data()
    {
        QTest::addColumn<QColor>("ink");
        QTest::newRow("light theme") << QColor(Qt::black);
        QTest::newRow("dark theme") << QColor(Qt::white);
    }
    void hiddenEdgesOfAColouredCubeHaveGaps()
    {
        QFETCH(const QColor, ink);
        PaneDriver user;
        QPalette palette = user.view()->palette();
        palette.setColor(QPalette::Text, ink);
        user.view()->setPalette(palette);
        user.click("solidViewPage");
        user.click("solidHiddenEdges");
        const QImage picture = user.view()->grab().toImage();
        const Line behindBlueFace{drawnAt(user, {-5, 5, 5}), drawnAt(user, {-5, 0, 5})};
        int bare = 0;
        for (int step = 0; step < 100; ++step) {
            const Point at = behindBlueFace.pointAt(step / 100.0);
            bare += picture.pixelColor(qFloor(at.x), qFloor(at.y)).name() == "#0000ff" ? 1 : 0;
        }
        QVERIFY2(bare > 10 && bare < 70, qPrintable(QString::number(bare)));
    }

    void normalsAreDrawnOnRequest()
    {
        PaneDriver user;
        user.click("solidViewPage");
        user.click("solidNames");
        const QImage plain = user.view()->grab().toImage();
        user.click("solidNormals");
        QVERIFY(user.view()->grab().toImage() != plain);
        user.click("solidNormals");
        QCOMPARE(user.view()->grab().toImage(), plain);
    }
};
NEARSIDE_TEST(TurningTest)

#include "turning_test.moc"
