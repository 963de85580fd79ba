#include "core/figure/sequence_layout.h"
#include "core/text/text_layout.h"
#include "tests/support/sequences.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

namespace {

Element seededSequence(unsigned seed)
{
    std::mt19937 random(seed);
    SequenceBody sequence = randomSequence(random);
    if (seed % 4 == 0)
        sequence.chosenSize = {1500, 2000};
    constexpr std::array fontSizes{14.0, 14.0, 9.0, 40.0, 3000.0};
    return makeSequence(std::move(sequence), {.width = seed % 7 == 0 ? 12.0 : 2.0, .fontSize = fontSizes[seed % 5]});
}

std::vector<Rect> boxesOfLines(const Figure& figure)
{
    std::vector<Rect> boxes;
    for (const PlacedText& text : figure.texts) {
        for (const TextLine& line : text.layout->lines) {
            const double size = line.spans.front().size;
            const Rect box =
                Rect::between(line.origin - Vector{0, 0.9 * size}, line.origin + Vector{line.width, 0.2 * size});
            boxes.push_back(text.toPage(box).grown(-0.1));
        }
    }
    return boxes;
}

bool runsThrough(const PaintedPath& painted, const Rect& box)
{
    for (const Polyline& points : painted.path.flattened())
        for (std::size_t i = 1; i < points.size(); ++i)
            if (const Rect side = Rect::between(points[i - 1], points[i]);
                std::min(side.width(), side.height()) < 1e-6 && side.intersects(box))
                return true;
    return false;
}

/// True if a level or upright stroke shows within `box`, and no later fill covers it there.
bool isStruck(const Figure& figure, const Rect& box)
{
    for (const PaintedPath& painted : figure.paths | std::views::reverse) {
        if (painted.stroke.visible() && runsThrough(painted, box))
            return true;
        if (painted.fill.alpha == 255 && painted.path.hull().encloses(box))
            return false;
    }
    return false;
}

} // namespace

class SequenceLayoutTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seeds = 150;

private slots:
    void messagesAreLevelInOrderAndEndAtTheirParticipants()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Element element = seededSequence(seed);
            const auto layout = layoutOfSequence(element);
            const std::vector<Polyline> all = pointsOfMessages(element);
            double above = element.frame()->y;
            for (std::size_t index = 0; index < all.size(); ++index) {
                const Polyline& points = all[index];
                const SequenceStructure::Step& step = layout->structure.steps[index];
                QCOMPARE(points.empty(), !element.as<SequenceBody>()->steps[index].isMessage());
                if (points.empty())
                    continue;
                QCOMPARE(points.size(), step.from == step.to ? 4U : 2U);
                QVERIFY(points[0].y == points[1].y && points.back().y == points.end()[-2].y);
                QVERIFY(points.front().y > above);
                above = points.back().y;
                QCOMPARE(layout->nearestLifeline(points.front().x - element.frame()->x), step.from);
                if (!layout->structure.creates(index))
                    QCOMPARE(layout->nearestLifeline(points.back().x - element.frame()->x), step.to);
            }
        }
    }

    void nothingOverprintsText()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Figure figure = figureOf(seededSequence(seed));
            std::vector<Rect> boxes;
            for (const Rect& box : boxesOfLines(figure)) {
                const auto meets = [&](const Rect& other) { return other.intersects(box); };
                QVERIFY2(std::ranges::none_of(boxes, meets), qPrintable(QString::number(seed)));
                QVERIFY2(!isStruck(figure, box), qPrintable(QString::number(seed)));
                boxes.push_back(box);
            }
        }
    }

    void aFrameHoldsItsStepsAndTheWholeStaysWithinItsReach()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Element element = seededSequence(seed);
            const auto layout = layoutOfSequence(element);
            QVERIFY(reachOf(element).encloses(figureOf(element).bounds()));
            for (const std::size_t opening : layout->frames) {
                const Rect frame = layout->rows[opening].box.grown(1e-6);
                QVERIFY(element.frame()->local().grown(1e-3).encloses(frame));
                for (std::size_t step = opening; step < layout->structure.steps[opening].end; ++step) {
                    if (element.as<SequenceBody>()->steps[step].isEndOfBar())
                        continue;
                    const SequenceLayout::Row& row = layout->rows[step];
                    QVERIFY2(frame.encloses(row.box.united(row.badge).united(row.cross).united(row.senderCross)),
                             qPrintable(QString::number(seed)));
                }
            }
        }
    }

    void aBoxHoldsItsTitleAndItsParticipantsAndNoOthers()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Element element = seededSequence(seed);
            const SequenceBody& sequence = *element.as<SequenceBody>();
            const auto layout = layoutOfSequence(element);
            for (std::size_t index = 0; index < sequence.boxes.size(); ++index) {
                const Rect& box = layout->boxes[index].box;
                QVERIFY(element.frame()->local().grown(1e-3).encloses(box));
                QVERIFY(box.encloses(layout->boxes[index].text.box));
                QVERIFY(index == 0 || !box.intersects(layout->boxes[index - 1].box));
                for (std::size_t participant = 0; participant < sequence.participants.size(); ++participant) {
                    const Rect head = layout->lifelines[participant].head();
                    QVERIFY(sequence.participants[participant].box == sequence.boxes[index].id ? box.encloses(head)
                                                                                               : !box.intersects(head));
                }
            }
        }
    }

    void aBarCanStartAndEndBetweenMessages()
    {
        const auto layout = layoutOfSequence(makeSequence(scripted("a[a a>b b=b b[b b>c a]a b<a-")));
        QCOMPARE(layout->bars.size(), 2U);
        QVERIFY(layout->bars[0].top < layout->rows[1].text.box.top);
        QCOMPARE(layout->rows[1].start.x, layout->bars[0].right);
        QVERIFY(layout->bars[0].bottom > layout->rows[4].start.y && layout->bars[0].bottom < layout->rows[6].start.y);
        QVERIFY(layout->bars[1].top > layout->rows[2].box.bottom && layout->bars[1].bottom > layout->rows[6].start.y);
    }

    void aDestroyedSenderEndsAtItsCross()
    {
        SequenceBody sequence = scripted("a>b+ b<a b]b a>c");
        sequence.steps[1].destroysSender = true;
        const auto layout = layoutOfSequence(makeSequence(sequence));
        QCOMPARE(layout->rows[1].senderCross.centre(), (Point{layout->lifelines[1].x, layout->lifelines[1].bottom}));
        QVERIFY(layout->bars[0].bottom <= layout->rows[1].senderCross.top);
        QCOMPARE(layout->lifelines[0].bottom, layout->size.y);
    }

    void eachPartIsFoundAtItsText()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Element element = seededSequence(seed);
            for (const PlacedText& text : figureOf(element).texts)
                if (text.label)
                    QCOMPARE(partAt(element, text.toPage(text.box.centre())), text.label);
        }
    }

    void onlyTheColumnOfALongTextWidens()
    {
        const auto gapsWith = [](std::string_view text) {
            const auto layout =
                layoutOfSequence(makeSequence(sequenceOf({"a", "b", "c"}, {makeStep(StepKind::Call, "c", "b", text)})));
            const auto& lines = layout->lifelines;
            return std::pair(lines[1].x - lines[0].x, lines[2].x - lines[1].x);
        };
        QCOMPARE(gapsWith("a rather long name of a message").first, gapsWith("ok").first);
        QVERIFY(gapsWith("a rather long name of a message").second > gapsWith("ok").second + 50);
    }

    void aNoteOverManyLifelinesWrapsLater()
    {
        const std::string text = "a remark so long that it takes two lines when it lies over only one lifeline";
        const auto layout = layoutOfSequence(
            makeSequence(sequenceOf({"a", "b", "c", "d", "e"}, {makeStep(StepKind::Note, "a", "a", text),
                                                                makeStep(StepKind::Note, "a", "e", text)})));
        QVERIFY(layout->rows[0].text.wraps && !layout->rows[1].text.wraps);
    }

    void aChosenSizeSpreadsItOutButNeverSqueezesIt()
    {
        SequenceBody sequence = sequenceOf({"a", "b"}, {makeStep(StepKind::Call, "a", "b")});
        const Frame least = *makeSequence(sequence).frame();
        sequence.chosenSize = {10, 10};
        QCOMPARE(*makeSequence(sequence).frame(), least);
        sequence.chosenSize = {900, 700};
        const Element wide = makeSequence(sequence);
        QCOMPARE(wide.frame()->box(), (Rect{0, 0, 900, 700}));
        const Polyline points = pointsOfMessages(wide).front();
        QVERIFY(points[1].x - points[0].x > 750 && points[0].y > 300);
    }

    void activationsNestAndALifelineRunsFromCreationToDestruction()
    {
        const auto layout = layoutOfSequence(
            makeSequence(sequenceOf({"a", "b"}, {{.from = "a", .to = "a", .deactivates = true},
                                                 {.from = "a", .to = "b", .activates = true, .creates = true},
                                                 {.from = "b", .to = "b", .activates = true},
                                                 {.from = "b", .to = "a", .deactivates = true},
                                                 {.from = "a", .to = "b", .destroys = true},
                                                 {.from = "a", .to = "a"}})));
        const SequenceLayout::Lifeline& created = layout->lifelines[1];
        QCOMPARE(layout->rows[1].end, created.shape.at({0, 0.5}));
        QCOMPARE(created.bottom, layout->rows[4].cross.centre().y);
        QVERIFY(created.bottom < layout->rows[5].start.y);
        QCOMPARE(layout->bars.size(), 2U);
        const Rect& outer = layout->bars[0];
        const Rect& inner = layout->bars[1];
        QVERIFY(inner.left > outer.left && inner.top > outer.top && inner.bottom < outer.bottom);
        QCOMPARE(layout->rows[2].end.x, inner.right);
    }

    void aLongSequenceDrawsOnlyWhatIsWanted()
    {
        const Element element =
            makeSequence(sequenceOf({"a", "b"}, std::vector(2000, makeStep(StepKind::Call, "a", "b", "ping"))));
        const Rect wanted{0, 30'000, 300, 30'400};
        const auto isWanted = [&](const PlacedText& text) { return text.bounds().intersects(wanted); };
        const Figure some = figureOf(element, {}, Detail::WithText, wanted);
        QVERIFY(some.texts.size() < 20 && some.paths.size() < 50);
        QCOMPARE(std::ranges::count_if(some.texts, isWanted), std::ranges::count_if(figureOf(element).texts, isWanted));
    }
};

NEARSIDE_TEST(SequenceLayoutTest)

#include "sequence_layout_test.moc"
