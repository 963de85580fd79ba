#include "tests/mermaid/sequences.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// See `scripted` for the notation.
class SequenceReaderTest : public QObject {
    Q_OBJECT

private slots:
    void statementsBecomeSteps_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("script");
        QTest::newRow("arrows") << "a->>b: 1\nb-->>a: 2\na-)b: 3\na -x b:\na<<-->>b: 5" << "a>b b<a a~b a>b a<b";
        QTest::newRow("semicolons") << "a->>b: 1; b->>a: 2 #59; more;;" << "a>b b>a";
        QTest::newRow("comments") << "# one\n% two\n%% three\na->>b: 1 # four; b->>a: 2" << "a>b";
        QTest::newRow("signs") << "a->>+b: 1\nb-->>-a: 2\na->>+a: left open" << "a>b+ b<a- a>a+";
        QTest::newRow("with a message") << "a->>b: 1\nactivate b\nb-->>a: 2\ndeactivate b" << "a>b+ b<a-";
        QTest::newRow("apart") << "activate a\na->>+b: 1\nactivate b\ndeactivate a" << "a[a a>b+ b[b a]a";
        QTest::newRow("at once") << "a->>+a: 1\ndeactivate a" << "a>a+ a]a";
        QTest::newRow("notes") << "Note over b, a: 1\nnote LEFT OF a: 2" << "b=a a=a";
        QTest::newRow("frames") << "alt x\nloop\nend\nelse y\nbreak z\nend\nend\nopt;a->>a:;END"
                                << "alt loop end else break end end opt a>a end";
        QTest::newRow("sections") << "par_over\nand\nend\ncritical\noption\nrect red\na->>a:\nend\nend"
                                  << "par else end critical else shade a>a end end";
        QTest::newRow("no plain space") << "alt成功\nelse\u00a0x\nnote over\u00a0a: 1\nend" << "alt else a=a end";
        QTest::newRow("names") << "web server->>kube-api : 1\nlink ->> title: 2\n1->>2.5:3"
                               << "web server>kube-api link>title 1>2.5";
        QTest::newRow("rare arrows") << "a()->>()b: 1\na-|/b: 2\na//--b: 3" << "a>b a>b b<a";
    }

    void statementsBecomeSteps()
    {
        QFETCH(QString, text);
        QFETCH(QString, script);
        QCOMPARE(scriptOf(bodySaid(text.toStdString())), script.toStdString());
    }

    void participantsStandInTheOrderOfTheirFirstMention()
    {
        const SequenceBody sequence = bodySaid("b->>a: x\nactor a as wrap: Ann<br/><<user>>\nparticipant b\n"
                                               "participant c@{ \"type\": \"actor\", alias: 'C, too' }\n"
                                               "participant d@{ \"alias\": \"no\" } as D #9829;");
        QCOMPARE(sequence.participants, (std::vector<Participant>{{"b", Label::plain("b")},
                                                                  {"a", Label::plain("Ann\n<<user>>"), true},
                                                                  {"c", Label::plain("C, too"), true},
                                                                  {"d", Label::plain("D ♥")}}));
    }

    void aBoxHasAColourOrATitleOrBoth()
    {
        const SequenceBody sequence = bodySaid("box Aqua Group (one)\nactor a\nactor b\nend\nactor c\nbox Facade\n"
                                               "actor d\nend\nbox rgba(1, 2, 3, 0.2)\nactor e\nend\nbox Empty\nend");
        QCOMPARE(boxingOf(sequence), "[ab]c[d][e]");
        std::string boxes;
        for (const ParticipantBox& box : sequence.boxes)
            boxes += box.fill.hex() + ' ' + box.label.text() + ';';
        QCOMPARE(boxes, "#00ffff Group (one);none Facade;#01020333 ;");
    }

    void theNextMessageCreatesAndDestroys()
    {
        const SequenceBody sequence = bodySaid("a->>b: 1\ncreate actor c\nb->>c: 2\ndestroy c\nc--xa: 3\n"
                                               "destroy b\na->b: 4");
        QVERIFY(sequence.steps[1].creates && sequence.participants[2].isActor);
        QVERIFY(sequence.steps[2].destroysSender && !sequence.steps[2].destroys);
        QVERIFY(sequence.steps[3].destroys && !sequence.steps[3].destroysSender);
        QVERIFY(sequence.steps[2].head == MessageHead::Cross && sequence.steps[3].head == MessageHead::None);
    }

    void eachPartKnowsItsPlaceInTheText()
    {
        const std::string text = "sequenceDiagram\n title Tea\n box Bar\n  actor a \n end\n loop x\n  a->>+b: hi\n end";
        Notes notes;
        const Graph graph = parseMermaid(text, notes);
        std::string parts;
        for (const TextRange& range : graph.parts)
            parts += text.substr(range.from, range.to - range.from) + '|';
        QCOMPARE(parts, "actor a|b|loop x|a->>+b: hi|end|box Bar|");
        QCOMPARE(graph.title.text(), "Tea");
        QVERIFY(notes.empty());
    }

    void whatIsNotDrawnIsNamed()
    {
        Notes notes;
        const Graph graph = parseMermaid("sequenceDiagram\nautonumber 10 5\nparticipant a@{ type: queue }\n"
                                         "link a: Home @ https://example.org\na-|/a: issue #5",
                                         notes);
        QVERIFY(graph.nodes.front().element.as<SequenceBody>()->numbered);
        std::string lines;
        for (const std::string& line : notes.lines())
            lines += line;
        for (const char* named : {"autonumber 10 5", "queue", "Links", "Half arrowheads", "cut short"})
            VERIFY_CONTAINS(lines, named);
    }

    void mistakesHaveAPlaceAndACause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "" << "line 2, column 1" << "a participant or a message is expected";
        QTest::newRow("no arrow") << "a: b" << "line 2, column 2" << "an arrow such as";
        QTest::newRow("no receiver") << "a->>" << "line 2, column 5" << "the name of a participant is expected";
        QTest::newRow("no colon") << "a->>b\n" << "line 2, column 6" << "\":\" is expected";
        QTest::newRow("open frame") << "a->>b:\n  loop\nopt\nend" << "line 3, column 3" << "an \"end\" is expected";
        QTest::newRow("stray end") << "a->>b:\nend" << "line 3, column 1" << "a frame such as";
        QTest::newRow("wrong section") << "par\nelse" << "line 3, column 1" << "an open \"alt\" is expected";
        QTest::newRow("inactive") << "a->>-b: x" << "line 2, column 1" << "\"a\" is not active";
        QTest::newRow("message in a box") << "box\na->>b:" << "line 3, column 1" << "\"actor\" or \"end\"";
        QTest::newRow("two boxes") << "box\nactor a\nend\nbox\nactor a" << "line 6, column 7" << "in a box already";
        QTest::newRow("created twice") << "actor a\ncreate actor a" << "line 3, column 14" << "exists already";
        QTest::newRow("not created") << "create actor a\nb->>c:" << "line 3, column 1" << "a message to \"a\"";
        QTest::newRow("not destroyed") << "actor a\ndestroy a\nb->>c:" << "line 4, column 1" << "to destroy it";
        QTest::newRow("side") << "note under a: x" << "line 2, column 6" << "\"left of\"";
        QTest::newRow("settings") << "actor a@{ type: x" << "line 2, column 18" << "a setting or";
        QTest::newRow("deep") << QString("opt\n").repeated(257) << "line 258, column 1" << "deeper than 256";
    }

    void mistakesHaveAPlaceAndACause()
    {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const std::string error = errorFrom([&] { sequenceSaid(text.toStdString()); });
        VERIFY_CONTAINS(error, place.toStdString());
        VERIFY_CONTAINS(error, cause.toStdString());
    }
};

NEARSIDE_TEST(SequenceReaderTest)

#include "sequence_reader_test.moc"
