#include "core/figure/sequence_layout.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QToolButton>

using namespace nearside;
using namespace nearside::testing;

class SequenceTest : public QObject {
    Q_OBJECT

    /// Drags from the foot of one lifeline to another, and types.
    static void addMessage(User& user, std::size_t from, std::size_t to, const QString& text)
    {
        const Element sequence = user.elements().front();
        const auto layout = layoutOfSequence(sequence);
        const auto foot = [&](std::size_t participant) {
            return sequence.frame()->toPage()(Point{layout->lifelines[participant].x, layout->size.y - 20});
        };
        user.drag(foot(from), foot(to) + Vector{12, 6}).type(text + '\r');
    }

    static Point textOfStep(User& user, std::size_t step)
    {
        const Element sequence = user.elements().front();
        return sequence.frame()->toPage()(layoutOfSequence(sequence)->rows[step].text.box.centre());
    }

private slots:
    void fourParticipantsAndTenMessagesWithAnAltTakeAtMost32Gestures()
    {
        User user;
        user.hover({80, 40});
        user.press("Z").type("User\r").type("Web\r").type("API\r").type("Store\r");
        addMessage(user, 0, 1, "log in");
        addMessage(user, 1, 2, "POST /session");
        addMessage(user, 2, 3, "find user");
        addMessage(user, 3, 2, "row");
        addMessage(user, 2, 2, "check hash");
        addMessage(user, 2, 3, "log attempt");
        addMessage(user, 2, 1, "token");
        addMessage(user, 1, 0, "welcome");
        addMessage(user, 2, 1, "401");
        addMessage(user, 1, 0, "try again");
        user.click(textOfStep(user, 6)).click(textOfStep(user, 9), Qt::ShiftModifier);
        user.choose("frame-alt").type("valid\r").type("else\r");

        qInfo("%d gestures", user.gestures());
        QVERIFY(user.gestures() <= 32);
        QCOMPARE(user.elements().size(), 1U);
        const Element sequence = user.elements().front();
        QCOMPARE(scriptOf(*sequence.as<SequenceBody>()), "User>Web+ Web>API+ API>Store+ Store<API- API>API API>Store "
                                                         "alt API<Web Web<User else API<Web- Web<User- end");
        QCOMPARE(sequence.text(), "User\nWeb\nAPI\nStore\nlog in\nPOST /session\nfind user\nrow\ncheck hash\n"
                                  "log attempt\nvalid\ntoken\nwelcome\nelse\n401\ntry again");
        QVERIFY(!user.parts().toolbox.typing());
    }

    void oneIsMadeFromTheKeyboardAndChangedInTheStylePane()
    {
        User user;
        user.press("Z").type("a\r").type("b\r").press("Return");
        user.press("Alt+Return").type("ask\r").press("Alt+Return").type("answer\r");
        const auto script = [&] { return scriptOf(*user.elements().front().as<SequenceBody>()); };
        QCOMPARE(script(), "a>b+ b<a-");

        user.click(textOfStep(user, 1));
        const QList<QToolButton*> buttons = user.parts().inspector.findChildren<QToolButton*>();
        user.click(**std::ranges::find(buttons, "Asynchronous Message", &QWidget::accessibleName));
        QCOMPARE(script(), "a>b b~a");
        user.choose("delete");
        QCOMPARE(script(), "a>b");
    }
};

NEARSIDE_TEST(SequenceTest)

#include "sequence_test.moc"
