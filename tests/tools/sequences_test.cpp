#include "core/figure/sequence_layout.h"
#include "tests/support/sequences.h"
#include "tests/tools/driver.h"
#include "ui/tools/parts.h"
#include "ui/tools/sequence_actions.h"

using namespace nearside;
using namespace nearside::testing;

/// A hand on one sequence, whose top left starts at the page's origin. See `scripted` for the notation.
struct SequenceDriver : Driver {
    explicit SequenceDriver(SequenceBody sequence) : Driver({makeSequence(std::move(sequence))}) {}
    explicit SequenceDriver(const std::string& script) : SequenceDriver(scripted(script)) {}

    [[nodiscard]] const Element& element() const { return (*this)["sequence"]; }
    [[nodiscard]] const SequenceBody& body() const { return *element().as<SequenceBody>(); }
    [[nodiscard]] std::string script() const { return scriptOf(body()); }
    [[nodiscard]] SequenceLayout::Row row(std::size_t step) const { return layoutOfSequence(element())->rows[step]; }
    [[nodiscard]] Point textOf(std::size_t step) const { return row(step).text.box.centre(); }
    [[nodiscard]] Point headOf(std::size_t participant) const { return boxOfPart(element(), participant).centre(); }
    /// On a lifeline, just under a step.
    [[nodiscard]] Point under(std::size_t step, std::size_t participant) const
    {
        return {headOf(participant).x, row(step).bottom};
    }

    void selectParts(std::size_t anchor, std::size_t cursor)
    {
        select({"sequence"}).editor.selectParts(PartSelection{anchor, cursor});
    }
    void selectSteps(std::size_t first, std::size_t last)
    {
        selectParts(body().partOfStep(first), body().partOfStep(last));
    }

    bool act(std::string_view name)
    {
        const SequenceAction& action =
            *std::ranges::find_if(sequenceActions(), [&](const SequenceAction& each) { return each.name == name; });
        const bool applies = action.isEnabled(editor);
        action.perform(editor);
        return applies;
    }
};

class SequencesTest : public QObject {
    Q_OBJECT

private slots:
    void aDragBetweenLifelinesAddsAMessageThereAndTheRestMakeRoom()
    {
        SequenceDriver hand("a>b a>c");
        const std::string before = hand.bytes();
        const double lastY = hand.row(1).start.y;
        hand.press(hand.under(0, 1)).moveTo(hand.under(1, 2));
        QVERIFY(hand.row(2).start.y > lastY);
        hand.release().type("look up");
        QCOMPARE(hand.script(), "a>b b>c a>c");
        QCOMPARE(hand.body().steps[1].label.text(), "look up");
        hand.toolbox.undo();
        hand.toolbox.undo();
        QCOMPARE(hand.bytes(), before);
        hand.press(hand.under(0, 1)).moveTo(hand.under(0, 2)).escape();
        QCOMPARE(hand.script(), "a>b a>c");
    }

    void aDragBackToItsLifelineIsASelfMessage()
    {
        SequenceDriver hand("a>b");
        hand.drag(hand.under(0, 1), hand.under(0, 1) + Vector{20, 15});
        QCOMPARE(hand.script(), "a>b b>b");
    }

    void aDragBeyondTheOutermostAddsAParticipantAndThenItsMessage()
    {
        for (const double distance : {300, -300}) {
            SequenceDriver hand("a>b");
            const Point start = hand.under(0, 1);
            hand.drag(start, start + Vector{distance, 0});
            hand.toolbox.typing()->setRuns(Label::plain("d").runs);
            hand.toolbox.stepTyping(TypingStep::Below);
            hand.type("hello");
            QCOMPARE(hand.script(), "a>b b>d");
            QCOMPARE(hand.body().steps[1].label.text(), "hello");
            QCOMPARE(hand.body().labelOfPart(distance > 0 ? 3 : 0).text(), "d");
            QCOMPARE(hand.body().frame.x + hand.headOf(distance > 0 ? 1 : 2).x, start.x);
        }
    }

    void messagesAndParticipantsAreDraggedIntoOrder()
    {
        SequenceDriver hand("a>b b>c loop a>c end");
        hand.drag(hand.textOf(0), hand.textOf(1));
        QCOMPARE(hand.script(), "b>c a>b loop a>c end");
        hand.drag(hand.textOf(3), hand.textOf(0));
        QCOMPARE(hand.script(), "a>c b>c a>b loop end");
        hand.selectSteps(0, 1);
        hand.drag(hand.textOf(1), hand.textOf(2));
        QCOMPARE(hand.script(), "a>b a>c b>c loop end");
        hand.drag(hand.headOf(0), hand.headOf(2));
        QCOMPARE(hand.body().participants.back().id, "a");
        QCOMPARE(hand.frame("sequence").box().topLeft(), Point{});
    }

    void aFrameIsDraggedByItsTabAndResizedByItsLines()
    {
        SequenceDriver hand("a>b loop a>c end b>c");
        hand.drag(hand.row(3).box.at({0.4, 0}), hand.under(4, 0));
        QCOMPARE(hand.script(), "a>b loop a>c b>c end");
        hand.drag(hand.row(1).badge.centre(), hand.textOf(0) - Vector{0, 10});
        QCOMPARE(hand.script(), "loop a>c b>c end a>b");
        hand.drag(hand.row(0).box.at({0.7, 0}), hand.under(1, 0));
        QCOMPARE(hand.script(), "a>c loop b>c end a>b");
    }

    void theEndsOfASelectedStepGoToOtherLifelines()
    {
        SequenceDriver hand("a>b a=a");
        hand.click(hand.textOf(0)).click(hand.textOf(0) + Vector{5, 0});
        hand.drag(hand.handle(Handle::Role::PartEnd, hand.under(0, 1)), hand.under(0, 2));
        hand.drag(hand.textOf(1), hand.textOf(1) + (hand.headOf(1) - hand.headOf(0)));
        QCOMPARE(hand.script(), "a>c b=b");
        hand.drag(hand.handle(Handle::Role::PartEnd, hand.under(1, 2)), hand.under(1, 2));
        QCOMPARE(hand.script(), "a>c b=c");
    }

    void anEmptySpotMovesTheWholeButALineOverItWins()
    {
        SequenceDriver hand("a>b");
        const Point blank = Line{hand.under(0, 1), hand.under(0, 2)}.pointAt(0.5);
        hand.drag(blank, blank + Vector{50, 70});
        QCOMPARE(hand.frame("sequence").box().topLeft(), (Point{50, 70}));
        const Id line = hand.draw(Tool::Line, {-100, blank.y + 70}, {900, blank.y + 70});
        QCOMPARE(hand.select({}).click(blank + Vector{50, 74}).selected(), line);
    }

    void namesAreTypedOneAfterAnotherUntilOneIsBlank()
    {
        SequenceDriver hand("");
        hand.select({"sequence"}).click(hand.handle(Handle::Role::NewPart));
        for (const TypingStep step : {TypingStep::Below, TypingStep::Next}) {
            hand.toolbox.typing()->setRuns(Label::plain("x").runs);
            hand.toolbox.stepTyping(step);
        }
        hand.toolbox.stepTyping(TypingStep::Below);
        QVERIFY(!hand.toolbox.typing());
        QCOMPARE(hand.body().participants.size(), 5U);
    }

    void deleteTakesTheSelectedPartsUnlessTheyAreAllParticipants()
    {
        SequenceDriver hand("a>b loop b>c end a>c");
        hand.selectSteps(1, 2);
        QVERIFY(deleteSelectedParts(hand.editor));
        QCOMPARE(hand.script(), "a>b a>c");
        hand.selectParts(0, 2);
        QVERIFY(!deleteSelectedParts(hand.editor));
    }

    void actionsApplyOnlyWhereTheyWouldShow()
    {
        SequenceDriver hand("a>b b>c a>c");
        hand.selectSteps(2, 2);
        QVERIFY(!hand.act("creates") && !hand.act("deactivates") && !hand.act("remove-frame") &&
                !hand.act("move-later"));
        hand.selectSteps(1, 1);
        QVERIFY(hand.act("creates") && hand.act("activates") && hand.act("add-message") && hand.act("frame-opt"));
        QCOMPARE(hand.script(), "a>b b>c+ opt c<b- end a>c");
        QVERIFY(hand.act("frame-loop") && hand.act("move-later"));
        QCOMPARE(hand.script(), "a>b b>c+ a>c loop c<b- end");
    }

    void aBoxIsAddedTitledAndDeleted()
    {
        SequenceDriver hand("a>b");
        hand.selectParts(1, 2);
        QVERIFY(hand.act("box-participants"));
        hand.toolbox.enter();
        hand.type("Kitchen");
        QCOMPARE(boxingOf(hand.body()) + hand.body().boxes.front().label.text(), "a[bc]Kitchen");
        hand.selectParts(hand.body().partOfBox(0), hand.body().partOfBox(0));
        QVERIFY(deleteSelectedParts(hand.editor));
        QCOMPARE(boxingOf(hand.body()) + hand.script(), "abca>b");
    }

    void theEndOfABarIsDraggedPastAMessage()
    {
        SequenceDriver hand("a>b b=b b[b b>c b>a");
        hand.drag(hand.row(2).box.centre(), hand.under(3, 1));
        QCOMPARE(hand.script(), "a>b b=b b>c b[b b>a");
    }

    void aShadeTakesNoText()
    {
        SequenceBody sequence = scripted("opt a>b end");
        sequence.steps[0].label = Label::plain("if asked");
        SequenceDriver hand(sequence);
        hand.selectSteps(0, 0);
        QVERIFY(hand.act("frame-shade"));
        hand.toolbox.enter();
        QVERIFY(!hand.toolbox.typing() && hand.body().steps[0].label.empty());
    }

    void anyActionsAndDragsSaveAndUndoExactly()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            SequenceDriver hand(randomSequence(random, 12));
            const std::string before = hand.bytes();
            const auto part = [&] { return random() % hand.body().partCount(); };
            const auto onAPart = [&] {
                const Point fraction{static_cast<double>(random() % 3) / 2, static_cast<double>(random() % 3) / 2};
                return hand.body().frame.toPage()(boxOfPart(hand.element(), part()).at(fraction));
            };
            for (int turn = 0; turn < 60; ++turn) {
                const std::size_t anchor = part();
                hand.selectParts(anchor, random() % 2 == 0 ? anchor : part());
                if (random() % 3 == 0)
                    hand.drag(onAPart(), onAPart()).editor.settle();
                else
                    sequenceActions()[random() % sequenceActionCount].perform(hand.editor);
            }
            QCOMPARE(differenceFromFresh(hand.editor.scene()), "");
            QCOMPARE(SequenceDriver(hand.body()).reopen().bytes(), SequenceDriver(hand.body()).bytes());
            while (!hand.lastStep().empty())
                hand.editor.undo();
            QCOMPARE(hand.bytes(), before);
        }
    }
};

NEARSIDE_TEST(SequencesTest)

#include "sequences_test.moc"
