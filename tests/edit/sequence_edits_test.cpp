#include "core/base/limits.h"
#include "core/edit/sequence_edits.h"
#include "core/edit/sequence_frames.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

#include <set>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// True if a file could hold it.
bool isSound(const SequenceBody& sequence)
{
    std::set<Id> ids;
    int depth = 0;
    for (const SequenceStep& step : sequence.steps) {
        const bool namesItsOwn = step.hasParticipants()
                                     ? sequence.indexOfParticipant(step.from) && sequence.indexOfParticipant(step.to)
                                     : step.from.empty() && step.to.empty();
        if (!namesItsOwn || step.id.empty() || !ids.insert(step.id).second ||
            (depth == 0 && step.kind >= StepKind::Else))
            return false;
        depth += static_cast<int>(step.opensFrame()) - static_cast<int>(step.kind == StepKind::End);
    }
    SequenceBody tidy = sequence;
    tidy.tidyBoxes();
    return tidy == sequence && depth == 0 && !sequence.participants.empty();
}

void editAtRandom(SequenceBody& sequence, std::mt19937& random)
{
    const auto participant = [&] { return random() % sequence.participants.size(); };
    const std::size_t at = random() % (sequence.steps.size() + 1);
    if (sequence.steps.empty() || random() % 4 == 0)
        return insertMessage(sequence, at, participant(), participant());
    const std::size_t step = random() % sequence.steps.size();
    const std::size_t other = random() % sequence.steps.size();
    switch (random() % 9) {
    case 0: wrapInFrame(sequence, std::min(step, other), std::max(step, other), StepKind::Alt); break;
    case 1: moveSteps(sequence, std::array{step, other}, at); break;
    case 2: removeParts(sequence, std::array<std::size_t, 1>{random() % sequence.partCount()}); break;
    case 3:
        if (frameOfStep(sequence, step))
            addSection(sequence, step);
        break;
    case 4: moveParticipant(sequence, participant(), participant()); break;
    case 5: insertParticipant(sequence, participant()); break;
    case 6: {
        const auto [first, last] = std::ranges::minmax({participant(), participant()});
        putInBox(sequence, first, last);
        break;
    }
    default:
        if (sequence.steps[step].hasParticipants())
            setParticipantsOfStep(sequence, step, participant(), participant());
        else
            moveLineOfFrame(sequence, step, at);
    }
}

} // namespace

/// See `scripted` for the notation.
class SequenceEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageThatAnswersACallIsAReply_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<int>("at");
        QTest::addColumn<QString>("after");
        QTest::newRow("first") << "" << 0 << "b>a";
        QTest::newRow("answer") << "a>b b>c" << 2 << "a>b+ b>c b<a-";
        QTest::newRow("no answer to a signal") << "a~b" << 1 << "a~b b>a";
        QTest::newRow("before the call") << "a>b" << 0 << "b>a a>b";
        QTest::newRow("call back") << "a>b+ b<a-" << 1 << "a>b+ b>a b<a-";
        QTest::newRow("answered") << "a>b+ b<a- a>c" << 3 << "a>b+ b<a- a>c b>a";
        QTest::newRow("alternative") << "a>b+ b<a- a<c" << 3 << "a>b+ b<a a<c b<a-";
        QTest::newRow("later section") << "a>b+ alt b<a- else b>c end" << 5 << "a>b+ alt b<a else b>c b<a- end";
        QTest::newRow("earlier section") << "a>b+ alt else b<a- end" << 2 << "a>b+ alt b<a else b<a- end";
        QTest::newRow("another frame") << "a>b+ b<a- alt a>c else end" << 5 << "a>b+ b<a- alt a>c else b>a end";
    }

    void aMessageThatAnswersACallIsAReply()
    {
        QFETCH(QString, before);
        QFETCH(int, at);
        QFETCH(QString, after);
        SequenceBody sequence = scripted(before.toStdString());
        insertMessage(sequence, at, 1, 0);
        QCOMPARE(scriptOf(sequence), after.toStdString());
    }

    void anActivationGoesWithEitherOfItsMessages()
    {
        const SequenceBody nested = scripted("a>b+ c>b+ b<c- b<a-");
        SequenceBody sequence = nested;
        removeParts(sequence, std::array{sequence.partOfStep(1)});
        QCOMPARE(scriptOf(sequence), "a>b+ b<c b<a-");
        sequence = nested;
        setKindOfMessage(sequence, 2, StepKind::Async);
        QCOMPARE(scriptOf(sequence), "a>b+ c>b b~c b<a-");
        setKindOfMessage(sequence, 2, StepKind::Reply);
        QCOMPARE(sequence, nested);
        setParticipantsOfStep(sequence, 0, 2, 1);
        setParticipantsOfStep(sequence, 1, 2, 0);
        QCOMPARE(scriptOf(sequence), "c>b+ c>a b<c b<a-");
    }

    void anEndOfABarGoesWithItsOtherEnd()
    {
        SequenceBody sequence = scripted("a[a a>b+ b>c b]b a]a");
        setParticipantsOfStep(sequence, 1, 0, 2);
        QCOMPARE(scriptOf(sequence), "a[a a>c+ b>c c]c a]a");
        removeParts(sequence, std::array{sequence.partOfStep(0)});
        QCOMPARE(scriptOf(sequence), "a>c+ b>c c]c");
        removeParts(sequence, std::array{sequence.partOfStep(0)});
        QCOMPARE(scriptOf(sequence), "b>c");
    }

    void aBoxHoldsWhoeverStandsWithinIt()
    {
        SequenceBody sequence = sequenceOf({"a", "b", "c", "d"});
        putInBox(sequence, 1, 2);
        QCOMPARE(boxingOf(sequence), "a[bc]d");
        moveParticipant(sequence, 2, 1);
        QCOMPARE(boxingOf(sequence), "a[cb]d");
        moveParticipant(sequence, 3, 2);
        QCOMPARE(boxingOf(sequence), "a[cdb]");
        moveParticipant(sequence, 1, 0);
        QCOMPARE(boxingOf(sequence), "ca[db]");
        insertParticipant(sequence, 3);
        QCOMPARE(putInBox(sequence, 1, 2), 0U);
        QCOMPARE(boxingOf(sequence), "c[ad][?b]");
        removeParts(sequence, std::array<std::size_t, 3>{3, 4, sequence.partOfBox(0)});
        QCOMPARE(boxingOf(sequence), "cad");
        QVERIFY(sequence.boxes.empty());
    }

    void aParticipantTakesItsMessagesAndAFrameLeavesItsSteps()
    {
        SequenceBody sequence = scripted("a>b alt a>c else b=c b=b end");
        removeParts(sequence, std::array<std::size_t, 1>{1});
        QCOMPARE(scriptOf(sequence), "alt a>c else c=c end");
        removeParts(sequence, std::array{sequence.partOfStep(4)});
        QCOMPARE(scriptOf(sequence), "a>c c=c");
        removeParts(sequence, std::array<std::size_t, 2>{0, 1});
        QCOMPARE(sequence.partCount(), 1U);
    }

    void aFrameNeverCutsAnother()
    {
        SequenceBody sequence = scripted("a>b loop b>c c>b end a>c");
        QCOMPARE(wrapInFrame(sequence, 0, 2, StepKind::Opt), std::optional<std::size_t>(0));
        QCOMPARE(scriptOf(sequence), "opt a>b loop b>c c>b end end a>c");
    }

    void anAltStartsWithTwoSectionsThatBeginAlike()
    {
        SequenceBody sequence = scripted("b>c c<b c>a b<a");
        wrapInFrame(sequence, 0, 3, StepKind::Alt);
        QCOMPARE(scriptOf(sequence), "alt b>c c<b c>a else b<a end");
        addSection(sequence, 2);
        addSection(sequence, 0);
        QCOMPARE(scriptOf(sequence), "alt b>c else c<b c>a else b<a else end");
    }

    void aLineOfAFramePassesWholeFramesAndStopsAtItsOwn()
    {
        SequenceBody sequence = scripted("a>b alt b>c else c>b end loop a>c end a>a");
        QCOMPARE(moveLineOfFrame(sequence, 5, 7), 5U);
        QCOMPARE(moveLineOfFrame(sequence, 5, 8), 8U);
        QCOMPARE(moveLineOfFrame(sequence, 3, 99), 7U);
        QCOMPARE(moveLineOfFrame(sequence, 1, 0), 0U);
        QCOMPARE(scriptOf(sequence), "alt a>b b>c c>b loop a>c end else end a>a");
    }

    void stepsMoveIntoFramesButNoFrameIntoItself()
    {
        SequenceBody sequence = scripted("a>b loop b>c end a>c");
        QCOMPARE(moveSteps(sequence, std::array<std::size_t, 2>{0, 4}, 3), (std::vector<std::size_t>{2, 3}));
        QCOMPARE(scriptOf(sequence), "loop b>c a>b a>c end");
        sequence = scripted("a>b loop b>c end");
        moveSteps(sequence, std::array<std::size_t, 1>{1}, 3);
        moveSteps(sequence, std::array<std::size_t, 1>{1}, 0);
        QCOMPARE(scriptOf(sequence), "loop b>c end a>b");
    }

    void theLimitsOfAFileAreKept()
    {
        SequenceBody sequence = scripted("a>b");
        for (int depth = 0; depth < limits::nesting; ++depth)
            QVERIFY(wrapInFrame(sequence, 0, 0, StepKind::Opt));
        QVERIFY(!wrapInFrame(sequence, 0, 0, StepKind::Opt));
        while (insertParticipant(sequence, 0))
            QVERIFY(sequence.isWithinLimits());
        QCOMPARE(sequence.participants.size(), limits::participants);
    }

    void anyEditsLeaveItSound()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            SequenceBody sequence = randomSequence(random);
            for (int edit = 0; edit < 40; ++edit) {
                editAtRandom(sequence, random);
                QVERIFY2(isSound(sequence), qPrintable(QString::number(seed)));
            }
        }
    }
};

NEARSIDE_TEST(SequenceEditsTest)

#include "sequence_edits_test.moc"
