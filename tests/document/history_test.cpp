#include "core/document/document.h"
#include "core/document/history.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class HistoryTest : public QObject {
    Q_OBJECT

    static Element lineTo(const Id& id, double x) { return makeLine(id, {{0, 0}, {x, 0}}); }

    static Change stretch(double from, double to)
    {
        Change change{"page"};
        change.replace(lineTo("a", from), lineTo("a", to));
        return change;
    }

private slots:
    void anInvertedChangeRestoresRecordsToTheirSlots()
    {
        const Page first = makePage({lineTo("a", 1), lineTo("b", 2), lineTo("c", 3)});
        Change change{first.id, Edit<PageHeader>{first.header, PageHeader{.name = "Renamed"}}};
        change.remove(first.elements[0]);
        change.remove(first.elements[2]);
        change.add(lineTo("d", 4));
        change.groups.push_back({std::nullopt, Group{"group"}});
        Page page = first;
        change.applyTo(page);
        QVERIFY(page.elements.find("d") && !page.elements.find("a") && page.header.name == "Renamed");

        change.invert();
        change.applyTo(page);
        QVERIFY(page == first);
        QCOMPARE(page.elements[0].id + page.elements[2].id, "ac");
    }

    void aSumOfChangesNamesEachRecordOnceAndDropsWhatCancels()
    {
        Change sum = stretch(1, 2);
        sum.add(lineTo("brief", 5));
        Change next = stretch(2, 3);
        next.remove(lineTo("brief", 5));
        sum.append(next);
        QCOMPARE(sum.elements.size(), 1U);
        QVERIFY(sum.elements[0].before == lineTo("a", 1) && sum.elements[0].after == lineTo("a", 3));
    }

    void aPageComesAndGoesAtItsPlace()
    {
        Document document = Document::blank();
        const Document first = document;
        Change change{"new", Edit<PageHeader>{std::nullopt, PageHeader{.order = -1}}};
        change.add(lineTo("a", 1));
        document.apply(change);
        QVERIFY(document.indexOf("new") == 0U && document.pages[0].elements.find("a"));
        change.invert();
        document.apply(change);
        QVERIFY(document == first);
    }

    void aStateComesBackOnlyByUndoAndRedo()
    {
        History history;
        const History::State blank = history.state();
        history.push({"One", stretch(1, 2)});
        const History::State one = history.state();
        QCOMPARE(history.undo().name, "One");
        QCOMPARE(history.state(), blank);
        QCOMPARE(history.redo().name, "One");
        QCOMPARE(history.state(), one);

        history.undo();
        history.push({"Other", stretch(1, 3)});
        QVERIFY(history.state() != one && history.state() != blank && !history.nextRedo());
    }

    void anExtendedStepIsANewStateUntilItCancelsOut()
    {
        History history;
        const History::State blank = history.state();
        history.push({"Slide", stretch(1, 2)});
        const History::State pushed = history.state();
        QVERIFY(history.extend({"Slide", stretch(2, 3)}));
        QVERIFY(history.state() != pushed);
        QVERIFY(!history.extend({"Slide", stretch(3, 1)}));
        QVERIFY(history.state() == blank && !history.nextUndo() && !history.nextRedo());
    }
};

NEARSIDE_TEST(HistoryTest)
#include "history_test.moc"
