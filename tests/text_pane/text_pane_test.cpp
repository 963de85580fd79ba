#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTextBlock>

using namespace nearside;
using namespace nearside::testing;

namespace {

class Author : public User {
public:
    explicit Author(const QStringList& lines = {"flowchart TD", "A --> Beta", "A --> Be"})
    {
        press("F5");
        QCoreApplication::processEvents();
        for (const QString& line : lines)
            type(line).press("Return");
    }

    [[nodiscard]] QPlainTextEdit& field() { return part<QPlainTextEdit>("mermaidText"); }
    [[nodiscard]] std::string text() { return field().toPlainText().toStdString(); }
    [[nodiscard]] QString message() { return part<QLabel>("mermaidMessage").text(); }
    [[nodiscard]] std::string selected() { return editor().selected() ? editor().selected()->id : ""; }

    void goToEndOfLine(int line)
    {
        press("F5").press("Ctrl+Home");
        for (int down = 0; down < line; ++down)
            press("Down");
        press("End");
    }
};

} // namespace

class TextPaneTest : public QObject {
    Q_OBJECT

private slots:
    void isHiddenAtFirstAndTakesItsRoomFromTheCanvas()
    {
        User user;
        QVERIFY(!user.part("mermaidText").isVisible());
        const int shapesWidth = user.parts().shapes.width();
        const int canvasWidth = user.canvas().width();
        user.choose("text-pane");
        QVERIFY(user.part("mermaidText").isVisible());
        QTRY_VERIFY(user.part("mermaidText").width() > 300);
        COMPARE_NEAR(user.parts().shapes.width(), shapesWidth, 8);
        user.choose("text-pane");
        QTRY_COMPARE_GT(user.canvas().width(), canvasWidth - 8);
        VERIFY_CONTAINS(user.part<QPlainTextEdit>("mermaidText").placeholderText().toStdString(), "flowchart");
    }

    void typeDragAndTypeAgain()
    {
        Author author;
        QCOMPARE(author.elements().size(), 5U);
        QCOMPARE(author.parts().toolbox.tool(), Tool::Select);
        const std::string text = author.text();
        const Point first = author.centreOf("Beta");
        author.drag(first, first + Vector{0, 120});
        const Point dragged = author.centreOf("Beta");
        QVERIFY(dragged != first);
        QCOMPARE(author.text(), text);

        author.press("F5").press("Ctrl+End").type("Beta --> Gamma");
        QCOMPARE(author.centreOf("Beta"), dragged);
        QCOMPARE(author.centreOf("Gamma").x, dragged.x);
        QCOMPARE(author.elements().size(), 7U);
    }

    void aNameMayPassThroughAnother()
    {
        Author author;
        author.drag(author.centreOf("Beta"), author.centreOf("Beta") + Vector{0, 120});
        const Point beta = author.centreOf("Beta");
        const Point be = author.centreOf("Be");
        author.goToEndOfLine(1);
        author.press("Backspace").press("Backspace");
        QCOMPARE(author.elements().size(), 4U);
        author.type("rry");
        QCOMPARE(author.centreOf("Berry"), beta);
        QCOMPARE(author.centreOf("Be"), be);
    }

    void cutAndPasteLosesNothing()
    {
        Author author;
        author.drag(author.centreOf("Beta"), author.centreOf("Beta") + Vector{0, 120});
        const Page before = author.editor().page();
        author.press("F5").press("Ctrl+A").press("Ctrl+X");
        QVERIFY(author.elements().empty());
        author.press("Ctrl+V");
        QVERIFY(author.editor().page() == before);
    }

    void aTypedLineIsOneStepFromEitherSide()
    {
        Author author({"flowchart TD"});
        author.type("A --> B").press("Return").type("B --> C");
        const std::string both = author.text();
        author.press("Ctrl+Z");
        QCOMPARE(author.text(), "flowchart TD\nA --> B");
        QCOMPARE(author.elements().size(), 3U);
        author.press("F6").press("Ctrl+Z");
        QCOMPARE(author.text(), "");
        QVERIFY(!author.editor().history().nextUndo());
        author.press("Ctrl+Shift+Z").press("F5").press("Ctrl+Shift+Z");
        QCOMPARE(author.text(), both);
        QCOMPARE(author.elements().size(), 5U);
    }

    void aKeywordLeavesNoNodeBehind()
    {
        Author author;
        const Page before = author.editor().page();
        author.type("subgraph G").press("Return").type("C").press("Return");
        QVERIFY(author.editor().page() == before);
        author.type("end");
        QCOMPARE(author.elements().size(), 7U);
        author.press("Ctrl+Z");
        QVERIFY(author.editor().page() == before);
    }

    void halfTypedTextLeavesTheDrawingAlone()
    {
        Author author;
        author.type("A");
        const Page before = author.editor().page();
        author.type("[Unfinished");
        QVERIFY(author.editor().page() == before);
        VERIFY_CONTAINS(author.message().toStdString(), "line 4");
        author.type("]");
        QCOMPARE(author.message(), "");
        QCOMPARE(author.selected(), "A");
    }

    void dotIsToldWhereToGo()
    {
        Author author({"digraph { a -> b }"});
        VERIFY_CONTAINS(author.message().toStdString(), "Paste it on the drawing");
        author.press("Ctrl+A").press("Ctrl+X").press("Esc").press("Ctrl+V");
        VERIFY_CONTAINS(author.text(), "a((a)) --> b((b))");
    }

    void theCursorAndTheSelectionFollowEachOther()
    {
        Author author;
        author.goToEndOfLine(1);
        QCOMPARE(author.selected(), "Beta");
        author.press("Home").press("Right").press("Right").press("Right");
        QCOMPARE(author.selected(), "A-Beta");
        author.click(author.centreOf("Be"));
        QCOMPARE(author.field().textCursor().block().text(), "A --> Be");
    }

    void theButtonLaysOutThePage()
    {
        Author author;
        author.drag(author.centreOf("Beta"), author.centreOf("Beta") + Vector{0, 120});
        author.click(author.part("layOutText"));
        QTRY_COMPARE(author.centreOf("Beta").y, author.centreOf("Be").y);
    }
};

NEARSIDE_TEST(TextPaneTest)
#include "text_pane_test.moc"
