// What stands at the top of a sequence: the heads of its participants, and the boxes round them.
#include "core/figure/parts.h"
#include "core/figure/sequence_passes.h"
#include "core/text/text_layout.h"

#include <numeric>

namespace nearside {
namespace {

constexpr double paddingOfBoxes = 0.8; ///< In ems.

/// How far a participant's head and bars reach on each side of its lifeline at 0.
Rect reachOfParticipant(const SequenceLayout& layout, std::size_t participant)
{
    const double half = layout.lifelines[participant].head().width() / 2;
    return spanOfBars(layout.structure.lives[participant].mostActivations, layout.look.em).united({-half, 0, half, 0});
}

/// Where a box starts and ends, if its first and last lifelines are at those places. A long title makes it wider.
Rect spanOfBox(const SequenceLayout& layout, std::size_t box, double firstX, double lastX)
{
    const auto [first, last] = layout.structure.boxes[box];
    const double left = firstX + reachOfParticipant(layout, first).left;
    const double right = lastX + reachOfParticipant(layout, last).right;
    const double lack = std::max(0.0, layout.boxes[box].text.box.width() - (right - left));
    const double margin = std::ceil(paddingOfBoxes * layout.look.em + lack / 2);
    return {left - margin, 0, right + margin, 0};
}

void makeRoomForBoxes(SequenceLayout& layout, const SequenceBody& sequence, std::vector<double>& gaps)
{
    std::vector<Rect> reaches;
    reaches.reserve(layout.lifelines.size());
    for (std::size_t participant = 0; participant < layout.lifelines.size(); ++participant)
        reaches.push_back(reachOfParticipant(layout, participant));
    for (std::size_t box = 0; box < sequence.boxes.size(); ++box) {
        layout.boxes.push_back({.text = measuredText(layout, sequence.boxes[box].label, layout.look.box)});
        const auto [first, last] = layout.structure.boxes[box];
        const std::span within = std::span(gaps).subspan(first + 1, last - first);
        const double width = std::accumulate(within.begin(), within.end(), 0.0);
        const Rect span = spanOfBox(layout, box, 0, width);
        reaches[first].left = span.left;
        reaches[last].right = span.right - width;
    }
    gaps.front() = std::ceil(-reaches.front().left);
    gaps.back() = std::ceil(reaches.back().right);
    for (std::size_t gap = 1; gap < reaches.size(); ++gap)
        gaps[gap] = std::max(gaps[gap], std::ceil(reaches[gap - 1].right + 0.6 * layout.look.em - reaches[gap].left));
}

} // namespace

SequenceLayout::Text measuredText(SequenceLayout& layout, const Label& label, const Style& style, double room)
{
    const double widest = std::max(room, std::ceil(22 * layout.look.em));
    layout.overhang = std::max(layout.overhang, largestFontSize(label, style) + 2);
    Vector size = unwrappedSizeOf(label, style);
    const bool wraps = size.x > widest + 6 * layout.look.em; // A little more would leave one word on a line of its own.
    if (wraps) {
        const auto lines = layOutText(label, style, {widest, true, style.align});
        size = {lines->box.width() + style.fontSize / 10, lines->size.y}; // So that it breaks at the same words again.
    }
    return {{0, 0, std::ceil(size.x), std::ceil(size.y)}, wraps};
}

std::vector<double> measureHeads(SequenceLayout& layout, const SequenceBody& sequence)
{
    const auto ems = [&](double count) { return std::ceil(count * layout.look.em); };
    std::vector<double> gaps(sequence.participants.size() + 1);
    for (std::size_t index = 0; index < sequence.participants.size(); ++index) {
        const Participant& participant = sequence.participants[index];
        SequenceLayout::Lifeline& line = layout.lifelines.emplace_back();
        line.text = measuredText(layout, participant.label, layout.look.of(participant));
        const Rect& text = line.text.box;
        line.shape = participant.isActor ? Rect{0, 0, 2 * ems(0.75), ems(2.7)}
                                         : Rect{0, 0, 2 * std::max(ems(3.4), std::ceil(text.width() / 2) + ems(1)),
                                                text.height() + 2 * ems(0.7)};
        if (index > 0) {
            const double heads = layout.lifelines[index - 1].head().width() + line.head().width();
            gaps[index] = std::max(ems(leastGapInEms), std::ceil(heads / 2) + ems(2));
        }
    }
    makeRoomForBoxes(layout, sequence, gaps);
    return gaps;
}

void placeBoxesAcross(SequenceLayout& layout)
{
    for (std::size_t index = 0; index < layout.boxes.size(); ++index) {
        const auto [first, last] = layout.structure.boxes[index];
        SequenceLayout::Box& placed = layout.boxes[index];
        placed.box = spanOfBox(layout, index, layout.lifelines[first].x, layout.lifelines[last].x);
        placed.text.box = placed.text.box.moved({placed.box.centre().x - placed.text.box.centre().x, 0});
    }
}

} // namespace nearside
