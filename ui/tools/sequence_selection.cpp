#include "ui/tools/sequence_selection.h"

namespace nearside {

SequenceSelection::SequenceSelection(const SequenceBody& sequence, const std::optional<PartSelection>& selected)
    : parts(selected)
{
    if (!parts)
        return;
    const std::size_t count = sequence.participants.size();
    const auto sortOf = [&](std::size_t part) { return std::pair(part < count, sequence.boxAt(part) != nullptr); };
    if (sortOf(parts->anchor) != sortOf(parts->cursor))
        parts->anchor = parts->cursor;
    const auto [first, last] = std::minmax(parts->anchor, parts->cursor);
    for (std::size_t part = first; part <= last; ++part) {
        if (const SequenceStep* step = sequence.stepAt(part)) {
            steps.push_back(part - count);
            if (step->isMessage() || step->kind == StepKind::Note)
                (step->isMessage() ? messages : notes).push_back(part - count);
        } else if (part < count) {
            participants.push_back(part);
        } else {
            boxes.push_back(part - sequence.partOfBox(0));
        }
    }
}

std::optional<PartSelection> selectionOfSteps(const SequenceBody& sequence, std::span<const std::size_t> steps)
{
    if (steps.empty())
        return std::nullopt;
    const auto [first, last] = std::ranges::minmax(steps);
    return PartSelection{sequence.partOfStep(first), sequence.partOfStep(last)};
}

} // namespace nearside
