#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>

using namespace nearside;
using namespace nearside::testing;

class KeyboardTest : public QObject {
    Q_OBJECT

    static void compose(const QString& unconfirmed, const QString& confirmed = {})
    {
        QInputMethodEvent event(unconfirmed, {});
        event.setCommitString(confirmed);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    static bool takesInputMethod()
    {
        QInputMethodQueryEvent query(Qt::ImEnabled);
        QApplication::sendEvent(QApplication::focusWidget(), &query);
        return query.value(Qt::ImEnabled).toBool();
    }

    /// QTest knows only Latin keys.
    static void pressRussian(QChar letter, Qt::KeyboardModifiers keys = {})
    {
        QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), keys, keys ? QString() : letter);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

private slots:
    void pinyinStartsWithTheFirstKeyAndLeavesTheLabelOpen()
    {
        User user;
        user.press("R").click({200, 200});
        QVERIFY(!takesInputMethod());
        user.press("F2");
        QVERIFY(takesInputMethod());
        compose("k");
        compose("kai shi");
        compose("", "开始");
        QVERIFY(user.parts().toolbox.typing());
        user.press("Return");
        QCOMPARE(user.elements().front().text(), "开始");
        QVERIFY(!takesInputMethod());
    }

    void theStyleAndTheLayersAreReachedWithTheSelectionKept()
    {
        User user;
        user.press("L").press("F7");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "New shapes");
        for (int stop = 0; stop < 6; ++stop)
            user.press("Tab");
        user.type("5").press("Return").drag({100, 100}, {300, 100});
        QCOMPARE(user.elements().front().style->width, 5);

        user.press("F8").press("F2").type("Ground").press("Return");
        QCOMPARE(user.editor().page().header.layers.front().name, "Ground");
        user.press("F7").press("Tab").press("Tab").type("3").press("Return");
        QCOMPARE(user.elements().front().style->width, 3);
        user.press("/").press("Esc");
        QVERIFY(user.canvas().hasFocus());
    }

    void shortcutsWorkUnderARussianLayout()
    {
        User user;
        pressRussian(u'к');
        QCOMPARE(user.parts().toolbox.tool(), Tool::Rectangle);
        user.click({200, 200}).press("R").click({400, 200}).press("Ctrl+A");
        pressRussian(u'п', Qt::ControlModifier);
        QVERIFY(!user.elements()[0].extras->group.empty());
        QCOMPARE(user.elements()[0].extras->group, user.elements()[1].extras->group);
    }

    void lettersAreTextInALabelAndToolsOutsideIt()
    {
        User user;
        user.doubleClick({200, 200}).type("lord/");
        pressRussian(u'к');
        user.press("Backspace").press("Shift+Return").type("a");
        pressRussian(u'д');
        user.press("Esc");
        QCOMPARE(user.elements().front().text(), "lord/\naд");
        QCOMPARE(user.parts().toolbox.tool(), Tool::Select);
        user.press("L");
        QCOMPARE(user.parts().toolbox.tool(), Tool::Line);
    }

    void subscriptIsKeptBesideTheText()
    {
        User user;
        user.doubleClick({200, 200}).type("x").press("Ctrl+,").type("1").press("Return");
        const std::vector<TextRun> runs = user.elements().front().extras->labels.front().runs;
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(runs[1].text, "1");
        QCOMPARE(runs[1].format.script, Script::Sub);
    }

    void savingInMidWordSavesTheWord()
    {
        User user;
        user.open(user.path("a.nearside.json"));
        user.doubleClick(user.canvas().view().area().centre()).type("half").press("Ctrl+S");
        waitUntilIdle(user.parts().session);
        QFile file(user.path("a.nearside.json"));
        QVERIFY(file.open(QFile::ReadOnly));
        VERIFY_CONTAINS(file.readAll().toStdString(), "half");
    }

    void tabGoesThroughTheElementsAndThenTheControls()
    {
        User user;
        user.press("R").click({200, 200}).press("O").click({400, 200}).press("Esc");
        for (const Element& element : user.elements()) {
            user.press("Tab");
            QVERIFY(user.editor().selected());
            QCOMPARE(user.editor().selected()->id, element.id);
            QVERIFY(!user.canvas().accessibleDescription().isEmpty());
        }
        user.press("Tab");
        QVERIFY(!user.canvas().hasFocus());
        user.press("F6");
        QVERIFY(user.canvas().hasFocus());
    }

    void aDiagramCanBeDrawnWithNoPointer()
    {
        User user;
        user.press("/").type("cylinder").press("Return").press("F2").type("Data").press("Ctrl+Right").type("Copy");
        user.press("Return");
        const Point before = user.centreOf("Copy");
        user.press("Shift+Down");
        QCOMPARE(user.centreOf("Copy"), (before + Vector{0, 10}));
        QCOMPARE(user.editor().scene()[user.labelled("Data")].as<ShapeBody>()->shape, "cylinder");
        QCOMPARE(user.elements().size(), 3U);
    }

    void everyControlHasAnAccessibleName()
    {
        User user;
        user.press("R").click({200, 200});
        QStringList nameless;
        int controls = 0;
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool isControl = widget->focusPolicy() & Qt::TabFocus || qobject_cast<QAbstractButton*>(widget);
            const bool isInner = widget->focusProxy() || widget->window() != &user.window() ||
                                 widget->objectName().startsWith("qt_") || widget->isHidden() ||
                                 widget->inherits("QLineEditIconButton");
            if (!isControl || isInner)
                continue;
            ++controls;
            if (widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(
                    QString("%1 in %2")
                        .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className()));
        }
        QCOMPARE_GT(controls, 40);
        QCOMPARE(nameless.join(", "), "");
    }
};
NEARSIDE_TEST(KeyboardTest)

#include "keyboard_test.moc"
