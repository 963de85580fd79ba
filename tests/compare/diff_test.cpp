#include "core/compare/diff.h"
#include "tests/compare/diagrams.h"

using namespace nearside;
using namespace nearside::testing;

class DiffTest : public QObject {
    Q_OBJECT

    static QStringList differences(const Reading& before, const Reading& after)
    {
        QStringList lines;
        for (const Difference& difference : differencesBetween(before, after))
            lines << QString::fromStdString(std::string(nameOf(difference.verb)) + ' ' + difference.subject +
                                            (difference.detail.empty() ? "" : ": ") + difference.detail)
                         .replace('"', '\'');
        return lines;
    }

    static QStringList differences(const std::string& before, const std::string& after)
    {
        return differences(withElements(before), withElements(after));
    }

private slots:
    void spellingIsNoDifference()
    {
        QCOMPARE(differences(box("a", ",'x':10,'style':{'fill':'red'}"),
                             box("a", ",'style':{'width':2,'fill':'#f00'},'x':'1e1'")),
                 QStringList{});
    }

    void namesWhatWasAddedAndRemoved()
    {
        QCOMPARE(differences(boxes("ab"), box("b") + ',' + box("c", ",'text':'New'")),
                 (QStringList{"removed shape 'a'", "added shape 'c' ('New')"}));
    }

    void eachKindOfChangeHasItsVerb()
    {
        QCOMPARE(differences(box("a"), box("a", ",'x':5,'y':6,'rotation':90,'mine':[1],'style':{'width':3}")),
                 (QStringList{"moved shape 'a': x 0 → 5, y 0 → 6", "rotated shape 'a': rotation default → 90",
                              "restyled shape 'a': width default → 3", "changed shape 'a': mine default → [1]"}));
        QCOMPARE(differences(box("a", ",'text':'x'"), box("a", ",'text':'y'")),
                 QStringList{"relabelled shape 'a' ('y'): text 'x' → 'y'"});
        QCOMPARE(differences(boxes("ab") + ',' + wire("w", "a"), boxes("ab") + ',' + wire("w", "b")),
                 QStringList{"reconnected line 'w': endPoint {'element':'a'} → {'element':'b'}"});
    }

    void bringingOneToTheFrontRestacksOnlyThatOne()
    {
        QCOMPARE(differences(boxes("abcde"), boxes("bcdea")), QStringList{"restacked shape 'a'"});
    }

    void aPageIsKnownByItsElements()
    {
        const Reading before = withPages(page("A", boxes("a")) + ',' + page("B", boxes("b")));
        QCOMPARE(differences(before, withPages(page("A", boxes("b")))),
                 (QStringList{"removed page 'A'", "removed shape 'a'", "changed page 'A': name 'B' → 'A'"}));
    }

    void anEmptyPageInPlaceOfAFullOneIsAnother()
    {
        QCOMPARE(differences(withPages(page("Old", boxes("a"))), withPages(page("Fresh", ""))),
                 (QStringList{"removed page 'Old'", "removed shape 'a'", "added page 'Fresh'"}));
    }

    void elementsWithNoIdsAreKnownByTheirContents()
    {
        const auto line = [](int position) { return "line '" + QString::fromStdString(derivedId(position)) + '\''; };
        const Reading before = listOf(levels({0, 50, 100}));
        const Reading after = listOf(level(50, ",'text':'x'") + ',' + level(100));
        const QStringList expected{"removed " + line(0), "relabelled " + line(0) + " ('x'): text default → 'x'"};
        QCOMPARE(differences(before, after), expected);
        QCOMPARE(differences(before, saved(after.document)), expected);
        QCOMPARE(differences(saved(before.document), saved(after.document)), expected);
        QCOMPARE(differences(before, listOf(levels({7, 0, 50, 100}))), QStringList{"added " + line(0)});
        QVERIFY(differences(before, listOf(levels({0, 60, 100}))).join('\n').startsWith("moved " + line(1)));
    }

    void aMissingVersionHasNoPages()
    {
        QCOMPARE(differences(Reading{}, withElements(box("a"))), (QStringList{"added page 'P'", "added shape 'a'"}));
    }

    void textCannotSteerATerminal()
    {
        QCOMPARE(differences("", box("a", ",'text':'\\u001b[2J\\n'")),
                 QStringList{"added shape 'a' ('\\u001b[2J\\n')"});
    }
};
NEARSIDE_TEST(DiffTest)

#include "diff_test.moc"
