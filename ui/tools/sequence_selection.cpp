#include "ui/tools/sequence_selection.h"

namespace nearside {

SequenceSelection::SequenceSelection(const SequenceBody& sequence, const std::optional<PartSelection>& selected)
    : parts(selected)
{
    if (!parts)
        return;
    const std::size_t count = sequence.participants.size();
    if ((parts->anchor < count) != (parts->cursor < count))
        parts->anchor = parts->cursor;
    const auto [first, last] = std::minmax(parts->anchor, parts->cursor);
    for (std::size_t part = first; part <= last; ++part) {
        if (part < count) {
            participants.push_back(part);
            continue;
        }
        steps.push_back(part - count);
        if (const SequenceStep& step = sequence.steps[part - count]; step.hasParticipants())
            (step.isMessage() ? messages : notes).push_back(part - count);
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
