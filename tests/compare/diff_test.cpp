#include "core/compare/diff.h"
#include "tests/compare/parts.h"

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
                 QStringList{"reconnected connector (0, 0) → shape 'b': end was shape 'a'"});
    }

    void aFormulaShowsBetweenDollarSigns()
    {
        QCOMPARE(differences(box("a", ",'text':'x'"), box("a", ",'text':'x','spans':[{'from':0,'to':1,'math':true}]")),
                 QStringList{"relabelled shape 'a' ('$x$'): text 'x' → '$x$' (formula)"});
    }

    void aConnectorIsNamedByWhatItJoins()
    {
        const std::string things =
            box("a", ",'text':'API'") + ',' + box("q", ",'text':'Queue'") + ',' + table("h=User i=id");
        const auto joining = [&](const std::string& end, const std::string& more = {}) {
            return things + ",{'id':'w','startPoint':{'element':'a'},'endPoint':{'element':" + end + '}' + more + '}';
        };
        QCOMPARE(differences(things, joining("'q'")), QStringList{"added connector 'API' → 'Queue'"});
        QCOMPARE(differences(joining("'q'", ",'text':'sends'"), things),
                 QStringList{"removed connector 'API' → 'Queue' ('sends')"});
        QCOMPARE(differences(joining("'q'"), joining("'t','tableRow':'i'")),
                 QStringList{"reconnected connector 'API' → 'User'.'id': end was 'Queue'"});
    }

    void aTableIsComparedRowByRow()
    {
        const auto user = [](const std::string& rows) {
            return table("h={'text':'User';'columnSpan':3} " + rows, "abc", ",'preset':'entity'");
        };
        const std::string old = user("i=id,int n=name,text g=age");
        QCOMPARE(differences("", old), QStringList{"added entity 'User'"});
        QCOMPARE(differences(old, user("i=id,uuid n=name,text e=email")),
                 (QStringList{"removed row 'age' from 'User'", "added row 'email' to 'User'",
                              "relabelled column 'type' of row 'id' in 'User': text 'int' → 'uuid'"}));
        QCOMPARE(differences(old, user("n=name,text g=age i=id,int")),
                 QStringList{"moved row 'id' in 'User': now after row 'age'"});
        QCOMPARE(differences(table("h=Tea,Price r=Green,3"),
                             table("h=Tea,Size,Price r={'text':'Green';'style':{'bold':true}},L,3", "acb", ",'x':5")),
                 (QStringList{"moved table 'Tea': x 0 → 5", "added column 'Size' to 'Tea'",
                              "restyled column 'Tea' of row 'Green' in 'Tea': bold default → true"}));
        QCOMPARE(differences(table("User id name", ""), table("User email id name", "")),
                 QStringList{"added row 'email' to 'User'"});
    }

    void aSequenceIsComparedStepByStep()
    {
        QCOMPARE(differences(sequence("p=A>B:ask q=B>A:tell"), sequence("f=loop:twice p=A>C:ask e=end", "ABC")),
                 (QStringList{"added participant 'C' to sequence 'A, B, C'",
                              "removed message 'B' → 'A' ('tell') from sequence 'A, B, C'",
                              "added loop frame 'twice' to sequence 'A, B, C'",
                              "reconnected message 'A' → 'C' ('ask') in sequence 'A, B, C': to 'B' → 'C'"}));
    }

    void aBoxIsNamedByItsTitle()
    {
        QCOMPARE(differences(boxedSequence("AB"), boxedSequence("A[B]")),
                 (QStringList{"added box 'Bar' to sequence 'A, B'",
                              "moved participant 'B' in sequence 'A, B': box none → 'Bar'"}));
    }

    void aChangeOfFormattingIsSpelledOut()
    {
        const auto with = [](const std::string& span) {
            return table("r={'text':'ab';'spans':[{" + span + "}]}", "a");
        };
        QCOMPARE(differences(with("'bold':true"), with("'italic':true;'fontSize':9")),
                 QStringList{"relabelled row 'ab' in 'ab': text 'ab' (bold) → 'ab' (italic, fontSize 9)"});
        QCOMPARE(differences(with("'bold':true"), with("'to':1;'bold':true")),
                 QStringList{"relabelled row 'ab' in 'ab': text 'ab' (bold) → 'ab' ('a' bold)"});
    }

    void aStepThatChangesFramesSaysSo()
    {
        const std::string outside = sequence("p=A>B:1 f=opt:c q=A>B:2 r=A>B:3 e=end");
        const std::string inside = sequence("f=opt:c q=A>B:2 p=A>B:1 r=A>B:3 e=end");
        const std::string moved = "moved message 'A' → 'B' ('1') in sequence 'A, B': ";
        QCOMPARE(differences(outside, inside).join('|').toStdString(),
                 moved + "into opt frame 'c', now after message 'A' → 'B' ('2')");
        QCOMPARE(differences(inside, outside).join('|').toStdString(), moved + "out of opt frame 'c', now first");
        VERIFY_CONTAINS(differences(outside, sequence("f=opt:c p=A>B:1 q=A>B:2 r=A>B:3 e=end")).join('|').toStdString(),
                        moved + "into opt frame 'c'");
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
