#include "ui/tools/sequence_drags.h"

#include "core/edit/sequence_edits.h"
#include "core/edit/sequence_frames.h"
#include "core/figure/sequence_layout.h"
#include "ui/tools/part_drag.h"
#include "ui/tools/sequence_selection.h"

namespace nearside {
namespace {

/// Where a drag began and where it is, in a sequence as that was at the press.
struct SequencePull {
    const SequenceLayout& layout;
    Point from;
    Point to;
};

/// Makes `edit(body, pull)` the edit of a `PartDrag`.
auto ofSequence(auto edit)
{
    return [edit = std::move(edit)](Element& sequence, const Line& pull) -> std::optional<PartSelection> {
        const auto layout = layoutOfSequence(sequence);
        return edit(sequence.edit<SequenceBody>(), SequencePull{*layout, pull.startPoint, pull.endPoint});
    };
}

/// Once the pointer has left the sender, the next lifeline that way is meant, though it is not yet the nearest.
std::size_t receiverAt(const SequenceLayout& layout, std::size_t sender, double x)
{
    const std::size_t nearest = layout.nearestLifeline(x);
    const double distance = x - layout.lifelines[sender].x;
    if (nearest != sender || std::abs(distance) < 3 * layout.look.em)
        return nearest;
    return distance > 0 ? std::min(sender + 1, layout.lifelines.size() - 1) : std::max<std::size_t>(sender, 1) - 1;
}

/// A note on one lifeline goes over the nearest, or to the side of it where it is dropped. A wider one keeps its width.
void moveNoteAcross(SequenceBody& sequence, std::size_t note, const SequencePull& pull)
{
    const SequenceLayout& layout = pull.layout;
    const double distance = pull.to.x - pull.from.x;
    if (std::abs(distance) < 1.5 * layout.look.em)
        return;
    const auto [first, last] = std::minmax(layout.structure.steps[note].from, layout.structure.steps[note].to);
    if (first != last && sequence.steps[note].side == NoteSide::Over) {
        const std::size_t left = std::min(layout.nearestLifeline(layout.lifelines[first].x + distance),
                                          layout.lifelines.size() - 1 - (last - first));
        setParticipantsOfStep(sequence, note, left, left + last - first);
        return;
    }
    const double middle = layout.rows[note].box.centre().x + distance;
    const std::size_t nearest = layout.nearestLifeline(middle);
    const double beside = middle - layout.lifelines[nearest].x;
    setParticipantsOfStep(sequence, note, nearest, nearest);
    if (std::abs(beside) < 2 * layout.look.em)
        sequence.steps[note].side = NoteSide::Over;
    else
        sequence.steps[note].side = beside < 0 ? NoteSide::Left : NoteSide::Right;
}

} // namespace

GesturePtr beginMessage(ToolContext& context, const Pointer& press, Slot slot, std::size_t sender)
{
    const Shared<Style> style = context.scene()[slot].style;
    const auto add = [sender, style](SequenceBody& sequence, const SequencePull& pull) {
        const SequenceLayout& layout = pull.layout;
        const std::size_t at = layout.stepsAbove(pull.from.y);
        const std::size_t count = layout.lifelines.size();
        const double beyond = 6 * layout.look.em;
        if (pull.to.x > layout.lifelines.back().x + beyond && insertParticipant(sequence, count)) {
            insertMessage(sequence, at, sender, count);
            return PartSelection{count, count};
        }
        if (pull.to.x < layout.lifelines.front().x - beyond && insertParticipant(sequence, 0)) {
            insertMessage(sequence, at, sender + 1, 0);
            // It grows towards the pointer, and the sender stays where it is.
            const auto grown = layoutOfSequence(elementOfSequence(sequence, style));
            sequence.frame.x -= grown->lifelines[sender + 1].x - layout.lifelines[sender].x;
            return PartSelection{0, 0};
        }
        insertMessage(sequence, at, sender, receiverAt(layout, sender, pull.to.x));
        return PartSelection{sequence.partOfStep(at), sequence.partOfStep(at)};
    };
    return gestureOf(context, press, slot,
                     {.name = ToolContext::tr("Add Message"), .edit = ofSequence(add), .typesAfterwards = true});
}

GesturePtr beginParticipantDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t participant)
{
    const auto move = [participant](SequenceBody& sequence, const SequencePull& pull) {
        const std::size_t to =
            pull.layout.nearestLifeline(pull.layout.lifelines[participant].x + pull.to.x - pull.from.x);
        moveParticipant(sequence, participant, to);
        return PartSelection{to, to};
    };
    return gestureOf(context, press, slot, {ToolContext::tr("Move Participant"), ofSequence(move)});
}

GesturePtr beginStepDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step)
{
    std::vector<std::size_t> steps =
        SequenceSelection(*context.scene()[slot].as<SequenceBody>(), context.editor.selectedParts()).steps;
    if (!std::ranges::binary_search(steps, step))
        steps = {step};
    const auto move = [steps](SequenceBody& sequence, const SequencePull& pull) {
        const SequenceLayout& layout = pull.layout;
        if (steps.size() == 1 && sequence.steps[steps.front()].kind == StepKind::Note)
            moveNoteAcross(sequence, steps.front(), pull);
        // They pass a neighbour when their leading edge is past its middle.
        const double distance = pull.to.y - pull.from.y;
        const double edge = distance < 0 ? layout.rows[steps.front()].top
                                         : layout.rows[layout.structure.steps[steps.back()].end].bottom;
        const std::size_t reached = layout.rowAt(edge + distance);
        const bool isPast = edge + distance > (layout.rows[reached].top + layout.rows[reached].bottom) / 2;
        return selectionOfSteps(sequence, moveSteps(sequence, steps, reached + (isPast ? 1 : 0)));
    };
    return gestureOf(context, press, slot, {ToolContext::tr("Reorder"), ofSequence(move)});
}

GesturePtr beginFrameLineDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step)
{
    const auto move = [step](SequenceBody& sequence, const SequencePull& pull) {
        const double y = pull.layout.rows[step].box.top + pull.to.y - pull.from.y;
        return selectionOfSteps(sequence, std::array{moveLineOfFrame(sequence, step, pull.layout.stepsAbove(y))});
    };
    return gestureOf(context, press, slot, {ToolContext::tr("Resize Frame"), ofSequence(move)});
}

GesturePtr beginStepEndDrag(ToolContext& context, const Pointer& press, Slot slot, std::size_t step, End end)
{
    const auto move = [step, end](SequenceBody& sequence, const SequencePull& pull) {
        const SequenceStructure::Step& before = pull.layout.structure.steps[step];
        const std::size_t nearest = pull.layout.nearestLifeline(pull.to.x);
        setParticipantsOfStep(sequence, step, end == End::Start ? nearest : before.from,
                              end == End::Start ? before.to : nearest);
        return selectionOfSteps(sequence, std::array{step});
    };
    return gestureOf(context, press, slot, {ToolContext::tr("Move End"), ofSequence(move)});
}

} // namespace nearside
