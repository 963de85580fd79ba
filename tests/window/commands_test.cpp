#include "core/files/native.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

using namespace nearside;
using namespace nearside::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    static QMenu& contextMenuAt(User& user, Point at)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, user.onScreen(at), user.onScreen(at));
        QApplication::sendEvent(user.canvas().viewport(), &event);
        return user.part<QMenu>("contextMenu");
    }

private slots:
    void everyCommandIsInAMenuAndNoShortcutIsShared()
    {
        User user;
        QSet<QString> inMenus;
        QSet<QKeySequence> shortcuts;
        for (const QAction* action : user.window().actions()) {
            inMenus.insert(action->objectName());
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!shortcuts.contains(shortcut), qPrintable(shortcut.toString()));
                shortcuts.insert(shortcut);
            }
        }
        for (const auto table :
             {fileCommands, editCommands, insertCommands, arrangeCommands, viewCommands, helpCommands})
            for (const Command& command : table())
                QVERIFY2(inMenus.contains(command.name), command.name);
    }

    void everyEditChangesTheDrawingAndUndoesExactly_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"cut",         "duplicate",     "delete",       "reverse",           "clear-page",      "group",
              "lock",        "to-back",       "backward",     "align-left",        "align-center",    "align-right",
              "align-top",   "align-middle",  "align-bottom", "distribute-across", "distribute-down", "same-width",
              "same-height", "same-size",     "flip-across",  "flip-down",         "turn-right",      "turn-left",
              "add-page",    "duplicate-page"})
            QTest::newRow(name) << name;
    }

    void everyEditChangesTheDrawingAndUndoesExactly()
    {
        QFETCH(QString, name);
        User user;
        user.press("R").drag({100, 90}, {130, 480});
        user.press("R").drag({50, 50}, {150, 110}).press("O").drag({200, 150}, {270, 240});
        user.press("L").drag({480, 330}, {540, 380}).drag({20, 20}, {580, 392});
        QCOMPARE(user.editor().selection().size(), 3U);
        const Document before = user.editor().document();
        user.choose(name);
        QVERIFY(user.editor().document() != before);
        user.choose("undo");
        QVERIFY(user.editor().document() == before);
    }

    void aCopyGoesToAnotherWindowAndToOtherPrograms()
    {
        User first;
        first.press("R").click({200, 200}).press("F2").type("A").press("Ctrl+Right").type("B").press("Return");
        first.press("Ctrl+A").press("Ctrl+C");
        const QMimeData& data = *QApplication::clipboard()->mimeData();
        VERIFY_CONTAINS(data.data("image/svg+xml").toStdString(), "<text");
        QVERIFY(!QImage::fromData(data.data("image/png"), "PNG").isNull());

        User second;
        second.press("Ctrl+V");
        QCOMPARE(second.elements().size(), 3U);
        const Scene& scene = second.editor().scene();
        QCOMPARE(scene.dependentsOf(scene[second.labelled("A")].id).size(), 1U);
        QCOMPARE(scene.dependentsOf(scene[second.labelled("B")].id).size(), 1U);
    }

    void aStyleIsCopiedAndPasted()
    {
        User user;
        user.press("R").click({200, 200});
        user.press("O").click({400, 200});
        user.editor().restyle("Fill", [](Style& style) { style.fill = Color::rgb(0xff0000); });
        user.press("Ctrl+Shift+C").click({200, 200}).press("Ctrl+Shift+V");
        QCOMPARE(user.elements().front().style->fill, Color::rgb(0xff0000));
    }

    void selectedTextIsMadeBoldAndPlainAgain()
    {
        User user;
        user.press("R").click({200, 200}).press("F2").type("A").press("Return").press("Ctrl+B").press("Ctrl+I");
        QVERIFY(user.elements().front().style->bold && user.elements().front().style->italic);
        user.press("Ctrl+B");
        QVERIFY(!user.elements().front().style->bold && user.elements().front().style->italic);
    }

    void fitCentresWhatIsPainted()
    {
        User user;
        user.press("T").click({100, 100}).type("little illicit lilies fill it").press("Return").choose("zoom-fit");
        const Rect painted = user.editor().scene().figure(user.editor().selection().front()).bounds();
        COMPARE_NEAR(user.parts().canvas.view().area().centre().x, painted.centre().x, 3);
    }

    void theContextMenuReachesABuriedLine()
    {
        User user;
        user.press("L").drag({100, 200}, {300, 200}).press("R").click({200, 200});
        QMenu& menu = contextMenuAt(user, {200, 200});
        const QList<QAction*> entries = menu.actions().front()->menu()->actions();
        QCOMPARE(entries.size(), 2);
        entries.back()->trigger();
        QCOMPARE(user.editor().selected()->kind(), Kind::Line);
        menu.close();
    }

    void theExamplesOpenFromTheHelpMenuAsTheyWereSaved_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"flowchart", "system", "worksheet", "constructions"})
            QTest::newRow(name) << name;
    }

    void theExamplesOpenFromTheHelpMenuAsTheyWereSaved()
    {
        QFETCH(QString, name);
        User user;
        user.choose("example-" + name);
        waitUntilIdle(user.parts().session);
        QFile file(":/examples/" + name + ".nearside.json");
        QVERIFY(file.open(QFile::ReadOnly));
        QCOMPARE(writeNative(user.editor().document()), file.readAll().toStdString());
        for (const Slot slot : user.editor().page().elements.usedSlots())
            QVERIFY(user.canvas().view().area().encloses(user.editor().scene().figure(slot).bounds()));
    }

    void theLayoutAndTheGridAreRemembered()
    {
        User first;
        first.press("G").part("shapesDock").close();
        first.window().close();
        User second;
        QVERIFY(second.canvas().hasGrid());
        QVERIFY(!second.part("shapesDock").isVisible());
        second.choose("reset-layout");
        QVERIFY(second.part("shapesDock").isVisible());
    }

    void theWindowFitsASmallScreen()
    {
        User user;
        user.press("R").click({200, 200});
        QCOMPARE(user.window().size(), QSize(1280, 720));
        QCOMPARE_LE(user.window().minimumSizeHint().height(), 660);
        QCOMPARE_GE(user.canvas().width(), 700);
    }
};
NEARSIDE_TEST(CommandsTest)

#include "commands_test.moc"
