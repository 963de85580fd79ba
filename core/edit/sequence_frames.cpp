#include "core/edit/sequence_frames.h"

#include "core/base/limits.h"
#include "core/document/sequence_structure.h"

namespace nearside {
namespace {

void insertLineOfFrame(SequenceBody& sequence, std::size_t at, StepKind kind)
{
    sequence.steps.insert(sequence.steps.begin() + static_cast<std::ptrdiff_t>(at), {randomId(), kind});
}

/// Where the second of two sections is likeliest to start. Alternatives tend to start with the same sender, so it is
/// the place nearest the middle where that sender speaks again, or else the one nearest the middle.
std::size_t startOfSecondSection(const SequenceBody& sequence, const SequenceStructure& structure, std::size_t first,
                                 std::size_t last)
{
    const auto drawbacksOf = [&](std::size_t step) {
        const std::size_t before = step - first;
        const std::size_t after = last + 1 - step;
        return std::pair(sequence.steps[step].from != sequence.steps[first].from,
                         std::max(before, after) - std::min(before, after));
    };
    std::optional<std::size_t> best;
    for (std::size_t step = structure.steps[first].end + 1; step <= last; step = structure.steps[step].end + 1)
        if (!best || drawbacksOf(step) < drawbacksOf(*best))
            best = step;
    return best.value_or(last + 1);
}

} // namespace

std::optional<std::size_t> wrapInFrame(SequenceBody& sequence, std::size_t first, std::size_t last, StepKind kind)
{
    const SequenceStructure structure(sequence);
    for (const SequenceStructure::Step& step : std::span(structure.steps).subspan(first, last - first + 1)) {
        first = std::min(first, step.opening);
        last = std::max(last, step.end);
    }
    SequenceBody wrapped = sequence;
    insertLineOfFrame(wrapped, last + 1, StepKind::End);
    if (kind == StepKind::Alt || kind == StepKind::Par)
        insertLineOfFrame(wrapped, startOfSecondSection(sequence, structure, first, last), StepKind::Else);
    insertLineOfFrame(wrapped, first, kind);
    if (!isNestedWithinLimit(wrapped))
        return std::nullopt;
    sequence = std::move(wrapped);
    return first;
}

void setKindOfFrame(SequenceBody& sequence, std::size_t opening, StepKind kind)
{
    SequenceStep& step = sequence.steps[opening];
    step.kind = kind;
    if (kind == StepKind::Shade)
        step.label = {};
    else
        step.fill = {};
}

std::optional<std::size_t> frameOfStep(const SequenceBody& sequence, std::size_t step)
{
    int closed = sequence.steps[step].kind == StepKind::End ? -1 : 0;
    for (std::size_t index = step + 1; index-- > 0;) {
        if (sequence.steps[index].kind == StepKind::End)
            ++closed;
        else if (sequence.steps[index].opensFrame() && closed-- == 0)
            return index;
    }
    return std::nullopt;
}

std::size_t addSection(SequenceBody& sequence, std::size_t step)
{
    const bool splits = sequence.steps[step].hasParticipants() && !sequence.steps[step - 1].opensFrame() &&
                        sequence.steps[step - 1].kind != StepKind::Else;
    const std::size_t at =
        splits ? step : SequenceStructure(sequence).steps[frameOfStep(sequence, step).value_or(step)].end;
    insertLineOfFrame(sequence, at, StepKind::Else);
    return at;
}

std::size_t moveLineOfFrame(SequenceBody& sequence, std::size_t step, std::size_t at)
{
    const SequenceStructure structure(sequence);
    std::vector<SequenceStep>& steps = sequence.steps;
    std::size_t to = step;
    // A frame in the way is passed once `at` is past its middle.
    const auto middleOf = [&](std::size_t next) {
        return (structure.steps[next].opening + structure.steps[next].end) / 2;
    };
    while (to + 1 < steps.size() && steps[to + 1].kind < StepKind::Else && at > middleOf(to + 1))
        to = structure.steps[to + 1].end;
    while (to <= step && to > 0 && (steps[to - 1].hasParticipants() || steps[to - 1].kind == StepKind::End) &&
           at <= middleOf(to - 1))
        to = structure.steps[to - 1].opening;

    SequenceBody moved = sequence;
    moved.steps.erase(moved.steps.begin() + static_cast<std::ptrdiff_t>(step));
    moved.steps.insert(moved.steps.begin() + static_cast<std::ptrdiff_t>(to), steps[step]);
    if (!isNestedWithinLimit(moved))
        return step;
    sequence = std::move(moved);
    return to;
}

bool isNestedWithinLimit(const SequenceBody& sequence)
{
    int depth = 0;
    for (const SequenceStep& step : sequence.steps) {
        if (step.opensFrame() && ++depth > limits::nesting)
            return false;
        if (step.kind == StepKind::End)
            --depth;
    }
    return true;
}

} // namespace nearside
