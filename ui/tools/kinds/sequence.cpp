#include "ui/tools/kinds/sequence.h"

#include "core/edit/sequence_edits.h"
#include "core/figure/parts.h"
#include "core/figure/sequence_layout.h"
#include "ui/tools/sequence_selection.h"

namespace nearside::kinds {
namespace {

bool hasText(const SequenceBody& sequence, std::size_t part)
{
    const SequenceStep* step = sequence.stepAt(part);
    return !step || step->canHaveText();
}

/// Past the last it adds one, unless the last has no name yet.
std::optional<std::size_t> participantAfter(SequenceBody& sequence, std::size_t participant)
{
    const bool exists = participant + 1 < sequence.participants.size() ||
                        (!sequence.labelOfPart(participant).empty() && insertParticipant(sequence, participant + 1));
    return exists ? std::optional(participant + 1) : std::nullopt;
}

/// What came into being with that part, and has no text yet: a participant's first message, or a frame's next section.
std::optional<std::size_t> blankPartAfter(const SequenceBody& sequence, std::size_t part)
{
    const SequenceStructure structure(sequence);
    const std::size_t count = sequence.participants.size();
    std::optional<std::size_t> next;
    if (part < count) {
        next = structure.lives[part].firstStep;
    } else if (sequence.stepAt(part)) {
        const SequenceStructure::Step& line = structure.steps[part - count];
        for (std::size_t step = part - count + 1; step < line.end && !next; ++step)
            if (structure.steps[step].opening == line.opening)
                next = step;
    }
    return next && sequence.steps[*next].label.empty() && !sequence.steps[*next].isEndOfBar()
               ? std::optional(count + *next)
               : std::nullopt;
}

} // namespace

/// A frame's opening stands for all of the frame.
std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts, const SequenceBody& sequence)
{
    const auto layout = layoutOfSequence(element);
    const double margin = 0.3 * layout->look.em;
    const SequenceSelection selected(sequence, parts);
    std::vector<Rect> boxes;
    boxes.reserve(selected.participants.size() + selected.steps.size() + selected.boxes.size());
    for (const std::size_t participant : selected.participants)
        boxes.push_back(boxOfPart(element, participant).grown(margin));
    for (const std::size_t step : selected.steps)
        boxes.push_back(sequence.steps[step].opensFrame()
                            ? layout->rows[step].box
                            : boxOfPart(element, sequence.partOfStep(step)).grown(margin));
    for (const std::size_t box : selected.boxes)
        boxes.push_back(layout->boxes[box].box);
    return boxes;
}

/// Right and left go through all the parts. Down from a participant is the first step, and up from that its sender.
/// A box is above its participants.
std::size_t partBeside(const SequenceBody& sequence, std::size_t part, Vector direction)
{
    const std::size_t count = sequence.participants.size();
    if (direction.y < 0 && part < count && !sequence.participants[part].box.empty())
        return sequence.partOfBox(
            std::ranges::find(sequence.boxes, sequence.participants[part].box, &ParticipantBox::id) -
            sequence.boxes.begin());
    if (direction.y != 0 && part < count)
        return direction.y > 0 && !sequence.steps.empty() ? count : part;
    if (direction.y > 0 && sequence.boxAt(part))
        return SequenceStructure(sequence).boxes[part - sequence.partOfBox(0)].first;
    if (direction.y > 0 && part + 1 == sequence.partOfBox(0))
        return part;
    if (direction.y < 0 && sequence.boxAt(part))
        return part;
    if (direction.y < 0 && part == count)
        return sequence.indexOfParticipant(sequence.steps.front().from).value_or(0);
    if (direction.x + direction.y > 0)
        return std::min(part + 1, sequence.partCount() - 1);
    return part > 0 ? part - 1 : 0;
}

bool deleteParts(SequenceBody& sequence, const PartSelection& parts)
{
    const SequenceSelection selected(sequence, parts);
    if (selected.participants.size() == sequence.participants.size())
        return false;
    std::vector<std::size_t> doomed = selected.participants;
    for (const std::size_t step : selected.steps)
        doomed.push_back(sequence.partOfStep(step));
    for (const std::size_t box : selected.boxes)
        doomed.push_back(sequence.partOfBox(box));
    removeParts(sequence, doomed);
    return true;
}

/// A shade and the end of a bar have none, and stand for themselves.
std::size_t partWithText(const SequenceBody& sequence, std::size_t part)
{
    return hasText(sequence, part)
               ? part
               : sequence.partOfStep(SequenceStructure(sequence).steps[part - sequence.participants.size()].opening);
}

/// While a sequence has no steps, Enter and Tab go on to a new participant. Once it has, Enter ends the typing, and Tab
/// goes from the last name to the first step.
std::optional<std::size_t> partToTypeNext(SequenceBody& sequence, std::size_t part, TypingStep step,
                                          std::size_t /*runStart*/)
{
    if (step == TypingStep::Below && !sequence.steps.empty())
        return blankPartAfter(sequence, part);
    if (step == TypingStep::Previous) {
        while (part-- > 0)
            if (hasText(sequence, part))
                return part;
        return std::nullopt;
    }
    if (sequence.steps.empty() && !sequence.boxAt(part))
        return participantAfter(sequence, part);
    while (++part < sequence.partCount())
        if (hasText(sequence, part))
            return part;
    return std::nullopt;
}

QString hintForParts(const SequenceBody& sequence, bool typing)
{
    if (!typing)
        return ToolContext::tr("Drag from one lifeline to another to add a message. Drag a message or a name to "
                               "reorder it, and an empty spot to move the whole.");
    if (sequence.steps.empty())
        return ToolContext::tr("Enter goes on to the next participant. Then drag from one lifeline to another.");
    return ToolContext::tr("Enter ends the text; Shift+Enter starts a new line. Tab goes on to the next text.");
}

} // namespace nearside::kinds
