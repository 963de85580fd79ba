#include "core/edit/sequence_edits.h"
#include "core/files/native.h"
#include "core/graph/sequence_update.h"
#include "tests/mermaid/sequences.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class SequenceUpdateTest : public QObject {
    Q_OBJECT

    /// As the editor would have made it: with ids that say nothing, and things that text cannot say.
    static Element drawnByHand()
    {
        SequenceBody sequence = scripted("a>b+ loop b>c else c>b end b<a-");
        for (SequenceStep& step : sequence.steps)
            step.id = "own-" + step.id;
        sequence.steps[0].label.editFormats([](TextFormat& format) { format.bold = true; });
        sequence.frame = {40, 50};
        sequence.chosenSize = {900, 0};
        return makeSequence(std::move(sequence), {.fill = black});
    }

    /// After `from` is replaced by `to` wherever it stands in the element's text.
    static Element retyped(const Element& element, const char* from, const char* to)
    {
        const std::string text = statementsOf(element);
        return updatedSequence(element, sequenceSaid(text),
                               sequenceSaid(QByteArray::fromStdString(text).replace(from, to).toStdString()));
    }

private slots:
    void theSameTextChangesNothing() { QVERIFY(retyped(drawnByHand(), "\n", "\n\n") == drawnByHand()); }

    void aRewordedMessageLeavesAllElseAsItWas()
    {
        Element expected = drawnByHand();
        expected.setLabel(Label::plain("look up"), expected.as<SequenceBody>()->partOfStep(2));
        fitToParts(expected);
        QVERIFY(retyped(drawnByHand(), "b>c", "look up") == expected);
    }

    void stepsComeAndGoAmongThoseThatKeepTheirIds()
    {
        const SequenceBody before = *drawnByHand().as<SequenceBody>();
        const SequenceBody after =
            *retyped(drawnByHand(), "b->>c: b>c", "opt\nc-)d: new\nend\nb->>c: b>c").as<SequenceBody>();
        QCOMPARE(scriptOf(after), "a>b+ loop opt c~d end b>c else c>b end b<a-");
        QCOMPARE(after.participants.back().id, "d");
        QVERIFY(after.steps.front() == before.steps.front() && after.steps[7] == before.steps[4]);
        QCOMPARE(scriptOf(*retyped(drawnByHand(), "b->>c: b>c", "").as<SequenceBody>()), "a>b+ loop else c>b end b<a-");
    }

    void aStepTypedIntoASectionThatIsAFrameInTheTextMakesItOne()
    {
        const Element after = retyped(drawnByHand(), "c->>b: c>b", "c->>b: c>b\nc->>c: new");
        QCOMPARE(scriptOf(*after.as<SequenceBody>()), "a>b+ loop b>c end loop c>b c>c end b<a-");
        QVERIFY(after.as<SequenceBody>()->steps.front() == drawnByHand().as<SequenceBody>()->steps.front());
    }

    void barsAreWhatTheTextSays()
    {
        const auto scriptAfter = [](const char* script, const char* from, const char* to) {
            return scriptOf(*retyped(makeSequence(scripted(script)), from, to).as<SequenceBody>());
        };
        QCOMPARE(scriptAfter("a>b b<a- b]b", "a->>b", "a->>+b"), "a>b+ b<a");
        QCOMPARE(scriptAfter("a>b b[b b>c", "activate b", ""), "a>b b>c");
    }

    void aRenamedParticipantKeepsItsMessages()
    {
        const Element page = makeSequence(bodySaid("a->>b: one\nb->>c: two"));
        const SequenceBody after = *retyped(page, "b", "bob").as<SequenceBody>();
        QCOMPARE(scriptOf(after), "a>bob bob>c");
        QCOMPARE(after.participants[1].id, "bob");
        QCOMPARE(after.steps[1].id, page.as<SequenceBody>()->steps[1].id);
    }

    void whatWasDoneByHandSinceAnOlderTextStays()
    {
        const Element old = sequenceSaid("a->>b: one\nb->>c: two\nc->>a: three");
        SequenceBody byHand = *old.as<SequenceBody>();
        insertNote(byHand, 0, 1, 1);
        insertNote(byHand, 4, 2, 2);
        putInBox(byHand, 0, 1);
        const Element updated = updatedSequence(makeSequence(byHand), old, sequenceSaid("a->>b: one\nb-->>a: done"));
        QCOMPARE(boxingOf(*updated.as<SequenceBody>()), "[ab]");
        QCOMPARE(scriptOf(*updated.as<SequenceBody>()), "b=b a>b b<a");
    }

    void anyNewTextIsWhatThePageThenSays()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const Element page = sequenceSaid(statementsOf(makeSequence(randomSequence(random, 12))));
            SequenceBody edited = seed % 3 == 0 ? randomSequence(random, 12) : *page.as<SequenceBody>();
            removeParts(edited, std::array<std::size_t, 1>{random() % edited.partCount()});
            insertMessage(edited, random() % (edited.steps.size() + 1), 0, edited.participants.size() - 1);
            moveParticipant(edited, 0, random() % edited.participants.size());
            const Element now = sequenceSaid(statementsOf(makeSequence(edited)));
            QCOMPARE(statementsOf(updatedSequence(page, page, now)), statementsOf(now));
        }
    }

    void whateverThePageHoldsTheResultCanBeSaved()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const Element page = makeSequence(randomSequence(random, 12));
            const auto saidAfterAnEdit = [&] {
                SequenceBody edited = *page.as<SequenceBody>();
                removeParts(edited, std::array<std::size_t, 1>{random() % edited.partCount()});
                moveParticipant(edited, 0, random() % edited.participants.size());
                return sequenceSaid(statementsOf(makeSequence(edited)));
            };
            const Element before = saidAfterAnEdit();
            const Element updated = updatedSequence(page, before, saidAfterAnEdit());
            const Document saved = readNative(writeNative({{makePage({updated})}})).document;
            QVERIFY(saved.pages.front().elements[0].body == updated.body);
        }
    }
};

NEARSIDE_TEST(SequenceUpdateTest)

#include "sequence_update_test.moc"
