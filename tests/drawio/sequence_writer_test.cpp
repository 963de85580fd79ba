#include "core/figure/sequence_layout.h"
#include "tests/drawio/round_trip.h"
#include "tests/support/sequences.h"

using namespace nearside;
using namespace nearside::testing;

class SequenceWriterTest : public QObject {
    Q_OBJECT

    static std::vector<Slot> elementsOf(const Scene& scene, Kind kind)
    {
        std::vector<Slot> all = scene.page().backToFront();
        std::erase_if(all, [&](Slot slot) { return scene[slot].kind() != kind; });
        return all;
    }

private slots:
    void messagesAreEdgesBetweenLifelinesAndLieWhereTheyDid()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const Element sequence = makeSequence(randomSequence(random));
            const RoundTrip trip({sequence});
            std::vector<Polyline> messages = pointsOfMessages(sequence);
            std::erase(messages, Polyline{});
            const std::vector<Slot> lines = elementsOf(trip.after.scene, Kind::Line);
            QCOMPARE(lines.size(), messages.size());
            for (std::size_t index = 0; index < lines.size(); ++index) {
                const LineBody& line = *trip.after.scene[lines[index]].as<LineBody>();
                QVERIFY(line.glue(End::Start) && line.glue(End::Finish));
                constexpr double stray = 3; // Reading lets a floating end stray so far, which bends the line as much.
                const auto isNear = [](Point a, Point b) { return a.near(b, stray); };
                QVERIFY2(std::ranges::equal(simplified(trip.after.scene.course(lines[index]).points, stray),
                                            messages[index], isNear),
                         qPrintable(QString("seed %1, message %2").arg(seed).arg(index)));
            }
        }
    }

    void itsWordsStayTextAndStayInPlace()
    {
        SequenceBody body = scripted("a>b+ alt b>b b=c else b<a- end");
        body.participants[0].isActor = true;
        body.steps[1].label = Label::plain("x < 1");
        body.numbered = true;
        const Element sequence = makeSequence(body);
        const RoundTrip trip({sequence});
        std::map<std::string, Point> shown;
        for (const Slot slot : trip.after.scene.page().backToFront())
            for (const PlacedText& text : trip.after.scene.figure(slot).texts)
                shown[trip.after.scene[slot].label(text.label.value()).text()] = text.toPage(text.box.centre());
        QVERIFY(shown.contains("alt") && shown.contains("3"));
        for (const PlacedText& text : figureOf(sequence).texts) {
            if (!text.label)
                continue;
            const std::string words = sequence.label(*text.label).text();
            COMPARE_NEAR(shown.at(words == "x < 1" ? "[x < 1]" : words).distanceTo(text.toPage(text.box.centre())), 0,
                         2);
        }
        VERIFY_CONTAINS(trip.bytes, "participant=umlActor");
        VERIFY_CONTAINS(trip.warnings(), "Sequences");
    }

    void aConnectorStaysOnIt()
    {
        const RoundTrip trip({makeSequence(scripted("a>b")), boxNamed("box", {600, 20, 80, 40}),
                              lineBetween("line", {"box"}, {"sequence"})});
        VERIFY_CONTAINS(trip.bytes, "target=\"sequence\"");
        QVERIFY(trip.drift("line") < 1);
    }
};

NEARSIDE_TEST(SequenceWriterTest)

#include "sequence_writer_test.moc"
