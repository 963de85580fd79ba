#include "tests/panes/inspector_user.h"
#include "ui/panes/find_bar.h"

#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

namespace {

struct FindUser : PaneUser<FindBar> {
    /// Two pages. The second has a hidden layer, a locked one and a group.
    FindUser()
    {
        const auto written = [](Id id, std::string_view text, Id layer = {}, Id group = {}) {
            Element element = labelled(someBox(std::move(id)), text);
            element.extras.edit().layer = std::move(layer);
            element.extras.edit().group = std::move(group);
            return element;
        };
        const Page first = makePage({written("a", "Order\nservice"), labelled(someLine("b"), "reorders"),
                                     written("c", "Straße ЁЖ 数据库 A₁ (x*)")});
        Page second = makePage({written("d", "ORDER", {}, "pair"), written("e", "twin", {}, "pair"),
                                written("f", "order quota", "hidden"), written("g", "fixed", "locked")});
        second.id = "second";
        second.header.order = 1;
        second.header.layers = {{}, {"hidden", "", false}, {"locked", "", true, true}};
        second.groups.put({"pair"});
        editor.open({{first, second}});
        QObject::connect(&pane, &FindBar::found, [this](const Rect& area) { found = area; });
        pane.open();
    }

    /// What is selected, and what the bar says.
    [[nodiscard]] QString state() const
    {
        QStringList parts;
        for (const Id& id : selected())
            parts << QString::fromStdString(id);
        return (parts + labelsIn(pane)).join(' ');
    }

    Rect found;
};

} // namespace

class FindBarTest : public QObject {
    Q_OBJECT

private slots:
    void goesRoundTheMatchesOfEveryPage()
    {
        const FindUser user;
        typeText("order");
        QCOMPARE(user.state(), "a 1 of 3");
        QVERIFY(user.found.encloses(someBox().frame()->box()));
        pressKey(Qt::Key_Return);
        QCOMPARE(user.state(), "b 2 of 3");
        user.click("Next match");
        QCOMPARE(user.state(), "d 3 of 3");
        QCOMPARE(user.editor.pageIndex(), 1U);
        pressKey(Qt::Key_Return);
        QCOMPARE(user.state(), "a 1 of 3");
        pressKey(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(user.state(), "d 3 of 3");
        QVERIFY(!user.editor.isModified());
        QCOMPARE(namelessIn(user.pane), QStringList());
    }

    void startsOnThePageInView()
    {
        FindUser user;
        user.editor.showPage(1);
        typeText("order");
        QCOMPARE(user.state(), "d 3 of 3");
    }

    void findsTextHoweverItIsTyped()
    {
        const FindUser user;
        for (const char* query : {"STRASSE", "ёж", "数据", "a1", "(x*)"}) {
            user.startTyping("Find text", query);
            QCOMPARE(user.state(), "c 1 of 1");
        }
        user.startTyping("Find text", " order  service");
        QCOMPARE(user.state(), "a 1 of 1");
    }

    void showsWhatIsOnALockedLayerWithoutSelectingIt()
    {
        const FindUser user;
        typeText("fixed");
        QCOMPARE(user.state(), "1 of 1");
        QVERIFY(user.editor.pageIndex() == 1 && !user.found.empty());
    }

    void saysWhenTheOnlyMatchesAreHidden()
    {
        const FindUser user;
        typeText("quota");
        QCOMPARE(user.state(), "Only on hidden layers");
    }

    void followsEditsAndOtherDocuments()
    {
        FindUser user;
        typeText("order");
        user.editor.commit("Delete", removeElements(user.editor.scene(), user.editor.selection()));
        pressKey(Qt::Key_Return);
        QCOMPARE(user.state(), "b 1 of 2");
        user.editor.open(Document::blank());
        pressKey(Qt::Key_Return);
        QCOMPARE(user.state(), "No matches");
    }

    void escapeClosesItAndKeepsTheMatch()
    {
        const FindUser user;
        const QSignalSpy done(&user.pane, &FindBar::done);
        typeText("reord");
        pressKey(Qt::Key_Escape);
        QVERIFY(user.pane.isHidden() && done.size() == 1);
        QCOMPARE(user.state(), "b");
    }
};

NEARSIDE_TEST(FindBarTest)
#include "find_bar_test.moc"
