#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QApplication>

using namespace nearside;
using namespace nearside::testing;

class SolidDockTest : public QObject {
    Q_OBJECT

    static void doubleClickSolid(User& user)
    {
        QWidget& view = user.part("solidView");
        QTest::mouseDClick(&view, Qt::LeftButton);
        QTest::mouseRelease(&view, Qt::LeftButton);
    }

    static bool fillsWindow(User& user)
    {
        QCoreApplication::processEvents();
        const QWidget& view = user.part("solidView");
        return user.window().childAt(user.window().rect().center()) == &view && view.height() > 550;
    }

    static QDockWidget& dockOf(User& user) { return user.part<QDockWidget>("solidDock"); }

private slots:
    void oneClickFoldsItAndGivesTheRoomToTheStyle()
    {
        User user;
        const QSize view = user.part("solidView").size();
        QVERIFY(user.part("solidView").isVisible());
        user.click(user.part("foldSolid"));
        QVERIFY(!user.part("solidView").isVisible());
        QTRY_VERIFY(user.part("styleDock").height() > 560);
        user.click(user.part("foldSolid"));
        QTRY_VERIFY(user.part("styleDock").height() < 450);
        QTRY_COMPARE(user.part("solidView").size(), view);
    }

    void itStaysFoldedAndUnfoldsToItsOldSize()
    {
        User first;
        first.window().resizeDocks({&dockOf(first), &first.part<QDockWidget>("styleDock")}, {400, 260}, Qt::Vertical);
        QTRY_VERIFY(dockOf(first).height() > 380);
        const QSize size = dockOf(first).size();
        first.press("Shift+F9").window().close();
        User second;
        QVERIFY(!second.part("solidView").isVisible());
        QTRY_VERIFY(dockOf(second).height() < 40);
        second.press("F9");
        QVERIFY(second.part("solidView").hasFocus());
        QTRY_COMPARE(dockOf(second).size(), size);
    }

    void anOpenPageDoesNotEnlargeItAtTheNextStart()
    {
        User first;
        const QSize size = dockOf(first).size();
        first.click(first.part("solidViewPage"));
        QTRY_VERIFY(dockOf(first).height() > size.height() + 100);
        first.window().close();
        User second;
        QTRY_COMPARE(dockOf(second).size(), size);
    }

    void itFloatsAndStaysSoUntilThePanesAreReset()
    {
        User first;
        first.click(first.part("floatSolid"));
        QVERIFY(dockOf(first).isFloating());
        dockOf(first).resize(420, 400);
        first.click(first.part("placeSolid"));
        QCOMPARE(first.elements().size(), 1U);
        first.editor().setSavedState(first.editor().history().state());
        QApplication::closeAllWindows();
        QVERIFY(!first.window().isVisible());

        User second;
        QVERIFY(dockOf(second).isFloating() && dockOf(second).isVisible());
        QTRY_COMPARE(dockOf(second).size(), QSize(420, 400));
        second.choose("fold-solid").choose("reset-layout");
        QVERIFY(!dockOf(second).isFloating());
        QVERIFY(second.part("solidView").isVisible());
    }

    void itDocksAtItsOldSizeAndClosesAlone()
    {
        User user;
        const QSize size = dockOf(user).size();
        user.choose("float-solid").choose("float-solid");
        QTRY_COMPARE(dockOf(user).size(), size);
        user.choose("float-solid").choose("solid-pane");
        QVERIFY(user.window().isVisible() && !dockOf(user).isVisible());
    }

    void aDoubleClickFillsTheWindowAndAnotherComesBack()
    {
        User user;
        const QSize view = user.part("solidView").size();
        doubleClickSolid(user);
        QVERIFY(fillsWindow(user));
        doubleClickSolid(user);
        QVERIFY(!fillsWindow(user));
        QTRY_COMPARE(user.part("solidView").size(), view);
        QVERIFY(user.canvas().hasFocus());
    }

    void whatNeedsTheDrawingBringsItBack_data()
    {
        QTest::addColumn<QString>("key");
        for (const char* key : {"Esc", "F11", "F6", "F7", "L", "Ctrl+F"})
            QTest::newRow(key) << key;
    }
    void whatNeedsTheDrawingBringsItBack()
    {
        QFETCH(const QString, key);
        User user;
        QVERIFY(fillsWindow(user.press("F11")));
        QVERIFY(!fillsWindow(user.press(key)));
        QVERIFY(user.part("solidView").isVisible());
    }

    void tabStaysInTheFilledWindowAndPlacingLeavesIt()
    {
        User user;
        user.press("Shift+F9").press("F11");
        QSet<QWidget*> stops;
        for (int stop = 0; stop < 40; ++stop) {
            user.press("Tab");
            stops.insert(QApplication::focusWidget());
        }
        QVERIFY(fillsWindow(user));
        QVERIFY(stops.contains(&user.part("placeSolid")) && stops.contains(&user.part("leaveSolid")));
        user.click(user.part("placeSolid"));
        QVERIFY(!fillsWindow(user));
        QCOMPARE(user.elements().size(), 1U);
        QVERIFY(!user.part("solidView").isVisible());
    }

    void aFloatingPaneFillsTheWindowAndFloatsAgain()
    {
        User user;
        user.choose("float-solid");
        const QSize size = dockOf(user).size();
        doubleClickSolid(user);
        QVERIFY(fillsWindow(user));
        QVERIFY(!dockOf(user).isVisible());
        user.click(user.part("leaveSolid"));
        QVERIFY(dockOf(user).isVisible() && dockOf(user).isFloating());
        QTRY_COMPARE(dockOf(user).size(), size);
    }
};

NEARSIDE_TEST(SolidDockTest)

#include "solid_dock_test.moc"
