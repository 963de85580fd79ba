#include "core/document/solid_element.h"
#include "core/figure/solid_names.h"
#include "tests/session/workbench.h"
#include "tests/support/test.h"
#include "ui/tools/typing.h"

using namespace nearside;
using namespace nearside::testing;

/// Text that is still being typed when the editor dies.
class TypedTextTest : public SessionFixture {
    Q_OBJECT

    static void type(Typing& typing, std::string_view text)
    {
        for (std::size_t length = 1; length <= text.size(); ++length)
            typing.setRuns(Label::plain(text.substr(0, length)).runs);
    }

private slots:
    void aLabelComesBack()
    {
        {
            Workbench bench(plan);
            Typing typing = Typing::of(bench.editor, 0).value();
            type(typing, "A long paragraph");
        }
        QCOMPARE(Workbench(plan).editor.scene()[0].text(), "A long paragraph");
    }

    void newFreeTextComesBackInAnUntitledDiagram()
    {
        {
            Workbench bench;
            Typing typing = Typing::freeText(bench.editor, Rect::around({}, 0)).value();
            type(typing, "Note");
        }
        Workbench bench;
        bench.session.recoverUntitled(Session::abandonedUntitled().at(0));
        bench.session.waitUntilIdle();
        QCOMPARE(bench.editor.page().elements.size(), 1U);
        QCOMPARE(bench.editor.scene()[0].text(), "Note");
    }

    void theNameOfAVertexComesBack()
    {
        {
            Workbench bench(plan);
            bench.editor.add("Add", {solidElement({.frame = {0, 0, 200, 200}})});
            Typing typing = Typing::at(bench.editor, {1}, vertexNamePosition(bench.editor.scene()[1], 2), 1).value();
            type(typing, "Apex");
        }
        QCOMPARE(Workbench(plan).editor.scene()[1].as<SolidBody>()->vertexName(2), "Apex");
    }

    void typingIsStillOneStepAndLeavesNothingWhenUndone()
    {
        Workbench bench(plan);
        Typing typing = Typing::of(bench.editor, 0).value();
        type(typing, "Word");
        typing.commit();
        bench.editor.undo();
        QVERIFY(!bench.editor.history().nextUndo());
        QCOMPARE(journals(), QStringList());
    }

    void textThatWasErasedAgainStaysErased()
    {
        {
            Workbench bench(plan);
            bench.draw("b");
            Typing typing = Typing::freeText(bench.editor, Rect::around({}, 0)).value();
            type(typing, "Oops");
            bench.session.waitUntilIdle();
            typing.setRuns({});
        }
        QCOMPARE(Workbench(plan).ids(), "a b");
    }
};
NEARSIDE_TEST(TypedTextTest)

#include "typed_text_test.moc"
