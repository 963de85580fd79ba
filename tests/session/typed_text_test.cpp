#include "core/document/solid_element.h"
#include "core/figure/solid_names.h"
#include "tests/session/session_user.h"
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
            SessionUser user(plan);
            Typing typing = Typing::of(user.editor, 0).value();
            type(typing, "A long paragraph");
        }
        QCOMPARE(SessionUser(plan).editor.scene()[0].text(), "A long paragraph");
    }

    void newFreeTextComesBackInAnUntitledDiagram()
    {
        {
            SessionUser user;
            Typing typing = Typing::freeText(user.editor, Rect::around({}, 0)).value();
            type(typing, "Note");
        }
        SessionUser user;
        user.session.recoverUntitled(Session::abandonedUntitled().at(0));
        waitUntilIdle(user.session);
        QCOMPARE(user.editor.page().elements.size(), 1U);
        QCOMPARE(user.editor.scene()[0].text(), "Note");
    }

    void theNameOfAVertexComesBack()
    {
        {
            SessionUser user(plan);
            user.editor.add("Add", {solidElement({.frame = {0, 0, 200, 200}})});
            Typing typing = Typing::at(user.editor, {1}, vertexNamePosition(user.editor.scene()[1], 2), 1).value();
            type(typing, "Apex");
        }
        QCOMPARE(SessionUser(plan).editor.scene()[1].as<SolidBody>()->vertexName(2), "Apex");
    }

    void typingIsStillOneStepAndLeavesNothingWhenUndone()
    {
        SessionUser user(plan);
        Typing typing = Typing::of(user.editor, 0).value();
        type(typing, "Word");
        typing.commit();
        user.editor.undo();
        QVERIFY(!user.editor.history().nextUndo());
        QCOMPARE(journals(), QStringList());
    }

    void textThatWasErasedAgainStaysErased()
    {
        {
            SessionUser user(plan);
            user.draw("b");
            Typing typing = Typing::freeText(user.editor, Rect::around({}, 0)).value();
            type(typing, "Oops");
            waitUntilIdle(user.session);
            typing.setRuns({});
        }
        QCOMPARE(SessionUser(plan).ids(), "a b");
    }
};
NEARSIDE_TEST(TypedTextTest)

#include "typed_text_test.moc"
