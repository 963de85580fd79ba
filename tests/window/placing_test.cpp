#include "core/files/native.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

class PlacingTest : public QObject {
    Q_OBJECT

    /// A chain of boxes that lie on each other.
    static Document heap(int count)
    {
        std::vector<Element> elements;
        for (int i = 0; i < count; ++i) {
            elements.push_back(makeBox(std::to_string(i), {i % 7 * 30.0, i % 5 * 20.0, 120, 60}));
            if (i > 0)
                elements.push_back(makeConnector("to" + std::to_string(i), std::to_string(i - 1), std::to_string(i)));
        }
        return {{makePage(std::move(elements))}};
    }

    static void perform(User& user, const QString& command)
    {
        user.choose(command);
        waitUntilIdle(user.parts().session);
    }

private slots:
    void eachIsOneStepAndSaysSoWhenNothingIsLeftToDo()
    {
        for (const char* command : {"lay-out", "lay-out-down", "lay-out-left", "tidy-up"}) {
            User user;
            user.editor().open(heap(6));
            const std::string before = writeNative(user.editor().document());
            const QSignalSpy refusals(&user.editor(), &Editor::refused);
            perform(user, command);
            QVERIFY(refusals.empty() && writeNative(user.editor().document()) != before);
            perform(user, command);
            QCOMPARE(refusals.size(), 1);
            user.editor().undo();
            QCOMPARE(writeNative(user.editor().document()), before);
        }
    }

    void aLayoutComesIntoView()
    {
        User user;
        user.editor().open(heap(20));
        perform(user, "lay-out-right");
        const Rect all = boxOf(user.editor().scene(), selectionOf(user.editor().page().backToFront()));
        QVERIFY(all.width() > 2400 && user.canvas().view().area().encloses(all));
    }

    void withNoConnectorThereIsNothingToLayOut()
    {
        User user;
        user.editor().open(heap(1));
        const QSignalSpy refusals(&user.editor(), &Editor::refused);
        perform(user, "lay-out-down");
        VERIFY_CONTAINS(refusals.at(0).at(0).toString().toStdString(), "nothing to lay out");
    }

    void aSelectionOrThePageIsCopiedAsTextThatPastesBack()
    {
        for (const char* command : {"copy-mermaid", "copy-dot"}) {
            User user;
            user.editor().open(heap(6));
            user.editor().select(selectionOf(user.editor().page(), std::vector<Id>{"1", "2", "3"}));
            perform(user, command);
            perform(user, "paste");
            QCOMPARE(user.editor().selection().size(), 5U);
            user.editor().undo();
            user.editor().select({});
            perform(user, command);
            perform(user, "paste");
            QCOMPARE(user.editor().selection().size(), 11U);
        }
    }

    void aSelectionIsCopiedAsTikz()
    {
        User user;
        user.editor().open(heap(6));
        user.editor().select(selectionOf(user.editor().page(), std::vector<Id>{"1"}));
        perform(user, "copy-tikz");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\\begin{tikzpicture}"));
        QCOMPARE(QGuiApplication::clipboard()->text().count("\\draw"), 1);
    }

    void longTextIsPastedOffTheWindowsThreadAndComesIntoView()
    {
        QString text = "digraph {";
        for (int i = 1; i < 700; ++i)
            text += QString("node%1 -> node%2\n").arg(i / 2).arg(i);
        QGuiApplication::clipboard()->setText(text + '}');
        User user;
        perform(user, "paste");
        QCOMPARE(user.editor().selection().size(), 700U + 699U);
        QVERIFY(user.editor().page().elements.find("node699"));
        QVERIFY(user.canvas().view().area().encloses(user.editor().selectionFrame().bounds()));
    }

    void anEditMeanwhileIsNotOverwritten()
    {
        User user;
        user.editor().open(heap(6));
        std::promise<void> go;
        user.parts().session.work("Busy", [waiting = go.get_future().share()] {
            waiting.wait();
            return Worker::Sequel([] {});
        });
        user.choose("lay-out-down");
        user.editor().add("Add", {makeBox("new", {900, 0, 50, 50})});
        go.set_value();
        waitUntilIdle(user.parts().session);
        QCOMPARE(user.editor().history().nextUndo()->name, "Add");
    }
};

NEARSIDE_TEST(PlacingTest)
#include "placing_test.moc"
