#include "core/edit/table_presets.h"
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

    void caseAndWholeWordsNarrowTheSearch()
    {
        const FindUser user;
        typeText("order");
        user.click("Whole words");
        QCOMPARE(user.state(), "a 1 of 2");
        user.click("Match case");
        QCOMPARE(user.state(), "a Only on hidden layers");
        user.startTyping("Find text", "数据");
        QCOMPARE(user.state(), "c 1 of 1");
    }

    void replaceAllIsOneStepOverEveryPageAndSaysWhatItLeft()
    {
        FindUser user;
        const Document before = user.editor.document();
        user.pane.openToReplace();
        typeText("order");
        pressKey(Qt::Key_Tab);
        typeText("Supercalifragilisticexpialidocious");
        user.click("Replace All");
        QCOMPARE(user.state(), "a Replaced: 3 · Hidden, and left: 1");
        QCOMPARE(user["b"].text(), "reSupercalifragilisticexpialidociouss");
        const Page& second = user.editor.document().pages[1];
        QCOMPARE_GT(second.elements.find("d")->frame()->width, 150);
        QCOMPARE(second.elements.find("f")->text(), "order quota");

        user.startTyping("Find text", "fixed");
        pressKey(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(user.state(), "Replaced: 0 · Locked, and left: 1");
        QCOMPARE(user.undoAll(), 1);
        QVERIFY(user.editor.document() == before);
        QCOMPARE(namelessIn(user.pane), QStringList());
    }

    void replaceGoesOnPastWhatItWrote()
    {
        PaneUser<FindBar> user({labelled(someBox("a"), "id, id and id")});
        user.pane.openToReplace();
        typeText("id");
        user.enter("Replace with", "uid");
        pressKey(Qt::Key_Down);
        user.click("Replace");
        QCOMPARE(user["a"].text(), "uid, id and uid");
    }

    void spacesRoundTheQueryCount()
    {
        PaneUser<FindBar> user({labelled(someBox("a"), "- a-b - - c")});
        user.pane.openToReplace();
        typeText(" - ");
        user.startTyping("Replace with", "/");
        user.click("Replace All");
        QCOMPARE(user["a"].text(), "/a-b//c");
    }

    void aReplacementKeepsTheFormattingRoundIt()
    {
        const TextFormat bold{.bold = true};
        Element box = someBox("a");
        box.setLabel(Label().append("Die ").append("Stra", bold).append("ße und Cafe\u0301s").append("!", bold));
        PaneUser<FindBar> user({box});
        user.pane.openToReplace();
        for (const auto& [query, replacement] : {std::pair("STRASSE", "Gasse"), {"cafe", "no"}, {"café", "Bar"}}) {
            user.startTyping("Find text", query);
            user.enter("Replace with", replacement);
        }
        QVERIFY(user["a"].label(0) ==
                Label().append("Die ").append("Gasse", bold).append(" und Bars").append("!", bold));
    }

    void cellsAndMessagesAreFoundAndTheirContainerGrows()
    {
        Element table = newTable(TablePreset::Plain);
        table.id = "table";
        table.setLabel(Label::plain("db"), 4);
        SequenceBody talk{.frame = {0, 400}};
        talk.participants.resize(2);
        talk.normalise();
        Element sequence{"sequence", Shared(talk)};
        sequence.setLabel(Label::plain("db"), 1);
        fitToText(sequence);
        PaneUser<FindBar> user({makeShape("c", "container", Frame::of(table.frame()->box().grown(20))), table, sequence,
                                labelled(makeShape("text", "text", {0, 900, 40, 20}), "gone")});
        user.pane.openToReplace();
        typeText("db");
        QVERIFY(user.editor.selectedParts() == (PartSelection{4, 4}));
        user.startTyping("Replace with", "the_database_of_all_our_customers");
        user.click("Replace All");
        QCOMPARE(user["table"].label(4).text(), "the_database_of_all_our_customers");
        QCOMPARE(user["sequence"].text(), "the_database_of_all_our_customers");
        QVERIFY(user["table"].frame()->width > table.frame()->width + 20);
        QVERIFY(user["c"].frame()->box().encloses(user["table"].frame()->box()));

        user.control<QLineEdit>("Replace with")->clear();
        user.startTyping("Find text", "gone");
        user.click("Replace");
        QVERIFY(!user.editor.page().elements.find("text"));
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
