#include "tests/panes/pane_user.h"
#include "ui/command_lists/command_palette.h"
#include "ui/command_lists/shortcut_sheet.h"

#include <QTextBrowser>
#include <QTreeWidget>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A window with a few commands, and which of them were given.
struct CommandedWindow : QWidget {
    CommandedWindow()
    {
        add("select-all", "Select &All", "Edit", "Ctrl+A");
        add("redo", "&Redo <b>R&&D</b>", "Edit", "Ctrl+Shift+Z; Ctrl+Y");
        add("ungroup", "&Ungroup", "Arrange", "");
        add("group-off", "Group Nothing", "Arrange", "")->setEnabled(false);
        add("group", "&Group", "Arrange", "Ctrl+G");
        add("save", "保存(&S)", "文件(&F)", "");
        resize(900, 600);
        showActive(*this);
    }

    QAction* add(const QString& name, const QString& title, const QString& category, const QString& keys)
    {
        QAction* action = addAction(title, this, [this, name] { given << name; });
        action->setObjectName(name);
        action->setProperty("category", category);
        action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
        return action;
    }

    void search(const QString& query)
    {
        showCommandPalette(this, actions());
        typeText(query);
    }

    [[nodiscard]] static QString offered()
    {
        const auto* list = QApplication::activePopupWidget()->findChild<QTreeWidget*>();
        QStringList titles;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            titles << list->topLevelItem(row)->text(0);
        return titles.join(", ");
    }

    QStringList given;
};

} // namespace

class CommandListsTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteRunsTheBestMatch()
    {
        CommandedWindow window;
        window.search("GROUP");
        QCOMPARE(window.offered(), "Group, Ungroup, Group Nothing");
        QCOMPARE(namelessIn(window), QStringList());
        pressKey(Qt::Key_Return);
        QCOMPARE(window.given, QStringList{"group"});
        QVERIFY(!QApplication::activePopupWidget());
    }

    void theArrowsStopShortOfWhatCannotBeDone()
    {
        CommandedWindow window;
        window.search("group");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(window.given, QStringList{"ungroup"});
    }

    void thePaletteFindsByMenuAndByEnglishName()
    {
        CommandedWindow window;
        for (const auto& [query, titles] :
             {std::pair{"edit re", "Redo <b>R&D</b>"}, {"save", "保存"}, {"文件", "保存"}}) {
            window.search(query);
            QCOMPARE(window.offered(), titles);
            pressKey(Qt::Key_Escape);
        }
        QVERIFY(window.given.isEmpty() && !QApplication::activePopupWidget());
    }

    void enterDoesNothingWithoutACommandToGive()
    {
        CommandedWindow window;
        window.search("nothing");
        pressKey(Qt::Key_Return);
        typeText(" at all");
        pressKey(Qt::Key_Return);
        QCOMPARE(labelsIn(window), QStringList{"No command matches."});
        QVERIFY(window.given.isEmpty());
    }

    void theSheetListsShortcutsAndGesturesAsText()
    {
        CommandedWindow window;
        showShortcutSheet(&window, window.actions(), {{"Alt+drag", "Copy <i>"}});
        const auto* sheet = controlIn<QTextBrowser>(window, "Keyboard Shortcuts");
        QCOMPARE(sheet->toPlainText().simplified(), "Edit Select All Ctrl+A Redo <b>R&D</b> Ctrl+Shift+Z or Ctrl+Y "
                                                    "Arrange Group Ctrl+G On the canvas Copy <i> Alt+drag");
        QTest::keyClicks(controlIn(window, "Search shortcuts"), "ctrl+g");
        QCOMPARE(sheet->toPlainText().simplified(), "Arrange Group Ctrl+G");
    }
};

NEARSIDE_TEST(CommandListsTest)
#include "command_lists_test.moc"
