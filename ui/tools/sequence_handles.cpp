// How a sequence answers the pointer: which of its drags a press begins.
#include "core/edit/sequence_edits.h"
#include "core/figure/parts.h"
#include "core/figure/sequence_layout.h"
#include "ui/tools/kinds/sequence.h"
#include "ui/tools/sequence_drags.h"
#include "ui/tools/sequence_selection.h"

namespace nearside {
namespace {

/// A handle's `fraction` tells the two ends of a step apart.
constexpr Point atStartOfStep{0, 0};
constexpr Point atFinishOfStep{1, 0};

/// What a drag would take.
struct SequenceGrab {
    enum class Sort { Lifeline, Participant, Step, FrameLine };

    Sort sort;
    std::size_t index; ///< Of the participant or of the step.
};

/// A lifeline comes before the lines that meet it, so that a message can start at any height. Nothing means the whole.
std::optional<SequenceGrab> grabInSequence(const ToolContext& context, const Element& element, Point at)
{
    using enum SequenceGrab::Sort;
    const SequenceBody& sequence = *element.as<SequenceBody>();
    const auto layout = layoutOfSequence(element);
    const Point local = sequence.frame.toPage().inverse()(at);
    const double reach = std::min(context.reach(), 2 * layout->look.em); // Seen from afar, it must still be movable.
    const std::optional<std::size_t> part = partAt(element, at, reach / 2);
    const std::size_t count = sequence.participants.size();
    if (part && *part < count)
        return SequenceGrab{Participant, *part};
    if (part && sequence.boxAt(*part))
        return std::nullopt;

    const std::size_t nearest = layout->nearestLifeline(local.x);
    const SequenceLayout::Lifeline& line = layout->lifelines[nearest];
    const SequenceStep* under = part ? sequence.stepAt(*part) : nullptr;
    const bool coversLifeline = under && (under->kind == StepKind::Note || under->isEndOfBar());
    if (!coversLifeline && Rect{line.x, line.head().bottom, line.x, line.bottom}.grown(reach).contains(local))
        return SequenceGrab{Lifeline, nearest};
    if (!part)
        return std::nullopt;

    const std::size_t step = *part - count;
    const SequenceLayout::Row& row = layout->rows[step];
    const bool isOnTop = std::abs(local.y - row.box.top) <= reach / 2 && !row.badge.contains(local);
    const bool isLine = sequence.steps[step].opensFrame() ? isOnTop : !sequence.steps[step].hasParticipants();
    return SequenceGrab{isLine ? FrameLine : Step, step};
}

/// Where its `from` and its `to` can be taken hold of. A note beside a lifeline has no such ends.
std::optional<Line> endsOfStep(const SequenceBody& sequence, const SequenceLayout& layout, std::size_t step)
{
    const SequenceLayout::Row& row = layout.rows[step];
    if (sequence.steps[step].isMessage())
        return Line{row.start, row.end};
    if (sequence.steps[step].kind != StepKind::Note || sequence.steps[step].side != NoteSide::Over)
        return std::nullopt;
    const double from = layout.structure.steps[step].from <= layout.structure.steps[step].to ? 0 : 1;
    return Line{row.box.at({from, 0.5}), row.box.at({1 - from, 0.5})};
}

} // namespace
} // namespace nearside

namespace nearside::kinds {

void addOwnHandles(std::vector<Handle>& handles, const ToolContext& context, Slot slot, const SequenceBody& sequence)
{
    const auto layout = layoutOfSequence(context.scene()[slot]);
    const Transform toPage = sequence.frame.toPage();
    const auto bottomOfHead = [](const SequenceLayout::Lifeline& line) { return line.head().bottom; };
    const double underHeads = std::ranges::min(layout->lifelines | std::views::transform(bottomOfHead));
    const Point besideHeads{layout->size.x + 24 * context.pixel, underHeads - 1.3 * layout->look.em};
    handles.push_back({Handle::Role::NewPart, toPage(besideHeads), slot});

    const SequenceSelection selected(sequence, context.editor.selectedParts());
    if (selected.steps.size() != 1)
        return;
    const std::size_t step = selected.steps.front();
    if (const std::optional<Line> ends = endsOfStep(sequence, *layout, step)) {
        handles.push_back({Handle::Role::PartEnd, toPage(ends->points()[0]), slot, step, {}, atStartOfStep});
        handles.push_back({Handle::Role::PartEnd, toPage(ends->points()[1]), slot, step, {}, atFinishOfStep});
    }
}

GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle,
                         const SequenceBody& /*sequence*/)
{
    if (handle && handle->role == Handle::Role::PartEnd)
        return beginStepEndDrag(context, press, slot, handle->index,
                                handle->fraction == atStartOfStep ? End::Start : End::Finish);
    const std::optional<SequenceGrab> grab =
        handle ? std::nullopt : grabInSequence(context, context.scene()[slot], press.at);
    // By `SequenceGrab::Sort`.
    constexpr std::array drags{beginMessage, beginParticipantDrag, beginStepDrag, beginFrameLineDrag};
    return grab ? drags[static_cast<std::size_t>(grab->sort)](context, press, slot, grab->index) : nullptr;
}

bool clickPartHandle(ToolContext& context, const Pointer& /*press*/, const Handle& handle, const SequenceBody& sequence)
{
    if (handle.role != Handle::Role::NewPart)
        return false;
    const std::size_t count = sequence.participants.size();
    context.editor.commit(ToolContext::tr("Add Participant"),
                          editElements(context.scene(), {handle.slot}, [&](Element& element) {
                              insertParticipant(element.edit<SequenceBody>(), count);
                          }));
    if (context.scene()[handle.slot].as<SequenceBody>()->participants.size() > count)
        context.typing = Typing::of(context.editor, handle.slot, count);
    return true;
}

/// The cursor says what a drag would do, and a dot where a message would start.
void hoverParts(ToolContext& context, const Pointer& pointer, Slot slot, const SequenceBody& sequence)
{
    const Element& element = context.scene()[slot];
    const bool dragsAlone = element.extras->group == context.editor.enteredGroup() &&
                            (context.editor.selected() || !includes(context.editor.selection(), slot));
    if (!dragsAlone || context.editor.page().isLocked(element) || pointer.alt())
        return;
    const std::optional<SequenceGrab> grab = grabInSequence(context, element, pointer.at);
    if (!grab)
        return;
    Handle handle{Handle::Role::PartGrip, pointer.at, slot};
    if (grab->sort == SequenceGrab::Sort::Lifeline) {
        handle.role = Handle::Role::PartEnd;
        context.overlay.pins = {{sequence.frame.x + layoutOfSequence(element)->lifelines[grab->index].x, pointer.at.y}};
    } else if (grab->sort == SequenceGrab::Sort::FrameLine) {
        handle.role = Handle::Role::PartEdge;
        handle.direction = {0, 1};
    }
    context.overlay.handle = handle;
}

} // namespace nearside::kinds
