#include "core/document/sequence_structure.h"
#include "tests/mermaid/sequences.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class MermaidSequenceWriterTest : public QObject {
    Q_OBJECT

    /// With texts and ids that are made of what means something in Mermaid.
    static SequenceBody awkwardSequence(unsigned seed)
    {
        constexpr std::array pieces{"end",  " ",  "\n", "#",  ";",   "#59;",   ":",    "wrap:", "<br>",
                                    "<b>",  "%%", "x",  "-",  "->>", "\"",     "&lt;", ")",     "red",
                                    " as ", "é",  "1",  "@{", "$$",  "style ", ",",    "\\n",   "`"};
        std::mt19937 random(seed);
        const auto words = [&] {
            std::string text;
            for (std::size_t count = random() % 5; count > 0; --count)
                text += pieces[random() % pieces.size()];
            return text;
        };
        SequenceBody sequence = randomSequence(random);
        for (std::size_t part = 0; part < sequence.partCount(); ++part)
            if (!sequence.labelOfPart(part).empty())
                sequence.setLabelOfPart(part, Label::plain(words()));
        for (Participant& participant : sequence.participants) {
            const Id id = words();
            if (id.empty() || sequence.indexOfParticipant(id))
                continue;
            for (SequenceStep& step : sequence.steps)
                for (Id* end : {&step.from, &step.to})
                    *end = *end == participant.id ? id : *end;
            participant.id = id;
        }
        return sequence;
    }

    /// Who says what to whom, and how often each is active.
    static std::string gistOf(const SequenceBody& sequence)
    {
        const SequenceStructure structure(sequence);
        std::string gist = boxingOf(sequence);
        for (const ParticipantBox& box : sequence.boxes)
            gist += '|' + box.fill.hex() + box.label.text();
        for (std::size_t index = 0; index < sequence.steps.size(); ++index) {
            const SequenceStructure::Step& step = structure.steps[index];
            if (sequence.steps[index].isMessage())
                gist += '|' + std::to_string(step.from) + '>' + std::to_string(step.to) + '/' +
                        std::to_string(step.senderActivations);
            if (sequence.steps[step.opening].kind != StepKind::Shade && !sequence.steps[index].label.empty())
                gist += '|' + sequence.steps[index].label.text();
        }
        return gist + '|' + std::to_string(structure.activations.size());
    }

private slots:
    void tidyTextIsWrittenAsItWasRead()
    {
        const std::string text = R"(    autonumber
    actor u as The "user"
    box rgb(224, 242, 254) Cluster
        participant kube-api
        participant Job Queue
    end
    activate u
    u->>+kube-api: apply#59; wait<br>a while
    rect rgba(0, 0, 255, 0.102)
        critical lock
            kube-api-)Job Queue:
        option
            Note left of u: #lt;b>
        end
    end
    create participant xray
    kube-api<<->>+xray: start
    destroy xray
    xray--x- xray: stop
    kube-api--)-u: done
    deactivate u
)";
        Notes notes;
        QCOMPARE(statementsOf(sequenceSaid(text), notes), text);
        QVERIFY(notes.empty());
    }

    void participantsFromTheEditorAreNamedAfterTheirTexts()
    {
        const SequenceBody sequence{.participants = {{"k3f9a1c2zz", Label::plain("User")},
                                                     {"7h2k9d0aaq", Label::plain("Order service")},
                                                     {"0a0a0a0a0a"},
                                                     {"User", Label::plain("User")}}};
        QCOMPARE(statementsOf(makeSequence(sequence)), "    participant User_2 as User\n"
                                                       "    participant Order_service as Order service\n"
                                                       "    participant P as\n"
                                                       "    participant User\n");
    }

    void whatMermaidWouldRefuseIsWrittenOtherwise()
    {
        SequenceBody sequence = scripted("a]a a>c- loop a>b else b>a end");
        sequence.steps[3].creates = true;
        Notes notes;
        const SequenceBody read = bodySaid(statementsOf(makeSequence(sequence), notes));
        QCOMPARE(boxingOf(read) + ' ' + scriptOf(read), "abc a>c loop a>b end loop b>a end");
        QCOMPARE(notes.lines().size(), 2U);
    }

    void anySequenceReadsBackTheSame()
    {
        for (unsigned seed = 0; seed < 500; ++seed) {
            const SequenceBody sequence = awkwardSequence(seed);
            const SequenceBody read = bodySaid(statementsOf({"s", Shared(sequence)}));
            QCOMPARE(gistOf(read), gistOf(sequence));
            QVERIFY(bodySaid(statementsOf({"s", Shared(read)})) == read);
        }
    }
};

NEARSIDE_TEST(MermaidSequenceWriterTest)

#include "sequence_writer_test.moc"
