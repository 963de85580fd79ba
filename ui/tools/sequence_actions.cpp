#include "ui/tools/sequence_actions.h"

#include "core/document/sequence_structure.h"
#include "core/edit/sequence_edits.h"
#include "core/edit/sequence_frames.h"

#include <QCoreApplication>

namespace nearside::sequence_actions {
namespace {

using Selected = const SequenceSelection&;
using NextParts = std::optional<PartSelection>;

NextParts only(std::size_t part)
{
    return PartSelection{part, part};
}

bool always(const SequenceBody& /*sequence*/, Selected /*selected*/)
{
    return true;
}

template <std::vector<std::size_t> SequenceSelection::* list>
bool selects(const SequenceBody& /*sequence*/, Selected selected)
{
    return !(selected.*list).empty();
}

constexpr auto selectsMessages = selects<&SequenceSelection::messages>;
constexpr auto selectsNotes = selects<&SequenceSelection::notes>;
constexpr auto selectsSteps = selects<&SequenceSelection::steps>;

/// True if some steps of that list are selected, and each has that value.
template <std::vector<std::size_t> SequenceSelection::* list, auto field, auto value>
bool allHave(const SequenceBody& sequence, Selected selected)
{
    return !(selected.*list).empty() &&
           std::ranges::all_of(selected.*list, [&](std::size_t step) { return sequence.steps[step].*field == value; });
}

template <bool isActor>
NextParts addParticipant(SequenceBody& sequence, Selected selected)
{
    const std::size_t at =
        selected.participants.empty() ? sequence.participants.size() : selected.participants.back() + 1;
    return insertParticipant(sequence, at, isActor) ? only(at) : selected.parts;
}

/// A new step comes after the selected ones, or else last. It concerns the selected participants, or those of the step
/// before it the other way round, or else the first two.
template <void (*insert)(SequenceBody&, std::size_t, std::size_t, std::size_t)>
NextParts addStep(SequenceBody& sequence, Selected selected)
{
    const std::size_t at = selected.steps.empty() ? sequence.steps.size() : selected.steps.back() + 1;
    if (!selected.participants.empty()) {
        insert(sequence, at, selected.parts->anchor, selected.parts->cursor);
    } else if (at > 0 && sequence.steps[at - 1].hasParticipants() && !sequence.steps[at - 1].isEndOfBar()) {
        const SequenceStructure::Step before = SequenceStructure(sequence).steps[at - 1];
        insert(sequence, at, before.to, before.from);
    } else {
        insert(sequence, at, 0, std::min<std::size_t>(1, sequence.participants.size() - 1));
    }
    return only(sequence.partOfStep(at));
}

bool areActors(const SequenceBody& sequence, Selected selected)
{
    return !selected.participants.empty() && std::ranges::all_of(selected.participants, [&](std::size_t index) {
        return sequence.participants[index].isActor;
    });
}

NextParts toggleActors(SequenceBody& sequence, Selected selected)
{
    const bool were = areActors(sequence, selected);
    for (const std::size_t index : selected.participants)
        sequence.participants[index].isActor = !were;
    return selected.parts;
}

NextParts addBox(SequenceBody& sequence, Selected selected)
{
    return only(sequence.partOfBox(putInBox(sequence, selected.participants.front(), selected.participants.back())));
}

template <StepKind kind>
constexpr SequenceAction kindOfMessage(const char* name, const char* title)
{
    const auto set = [](SequenceBody& sequence, Selected selected) {
        for (const std::size_t message : selected.messages)
            setKindOfMessage(sequence, message, kind);
        return selected.parts;
    };
    return {name, title, selectsMessages, set, allHave<&SequenceSelection::messages, &SequenceStep::kind, kind>};
}

/// A switch. An asynchronous message differs from a call only by its head, so with another it is a call.
template <MessageHead head>
constexpr SequenceAction headOfMessage(const char* name, const char* title)
{
    constexpr SequenceAction::Test holds = allHave<&SequenceSelection::messages, &SequenceStep::head, head>;
    const auto toggle = [](SequenceBody& sequence, Selected selected) {
        const bool held = holds(sequence, selected);
        for (const std::size_t message : selected.messages) {
            SequenceStep& step = sequence.steps[message];
            step.head = held ? MessageHead::Usual : head;
            step.kind = step.kind == StepKind::Async ? StepKind::Call : step.kind;
        }
        return selected.parts;
    };
    return {name, title, selectsMessages, toggle, holds, "sequence message arrow"};
}

NextParts reverseMessages(SequenceBody& sequence, Selected selected)
{
    const SequenceStructure structure(sequence);
    for (const std::size_t message : selected.messages)
        setParticipantsOfStep(sequence, message, structure.steps[message].to, structure.steps[message].from);
    return selected.parts;
}

template <bool SequenceStep::* flag>
constexpr SequenceAction flagOfMessage(const char* name, const char* title, SequenceAction::Test applies)
{
    constexpr SequenceAction::Test holds = allHave<&SequenceSelection::messages, flag, true>;
    const auto toggle = [](SequenceBody& sequence, Selected selected) {
        const bool held = holds(sequence, selected);
        for (const std::size_t message : selected.messages)
            sequence.steps[message].*flag = !held;
        return selected.parts;
    };
    return {name, title, applies, toggle, holds, "sequence activation bar lifeline"};
}

bool canDeactivate(const SequenceBody& sequence, Selected selected)
{
    if (selected.messages.empty())
        return false;
    const std::size_t message = selected.messages.front();
    return sequence.steps[message].deactivates || SequenceStructure(sequence).steps[message].senderActivations > 0;
}

/// Only the first step that names a participant can create it.
bool canCreate(const SequenceBody& sequence, Selected selected)
{
    if (selected.messages.size() != 1)
        return false;
    const SequenceStep& message = sequence.steps[selected.messages.front()];
    const auto namesReceiver = [&](const SequenceStep& step) {
        return step.from == message.to || step.to == message.to;
    };
    return message.creates ||
           (message.from != message.to && &*std::ranges::find_if(sequence.steps, namesReceiver) == &message);
}

template <NoteSide side>
constexpr SequenceAction sideOfNote(const char* name, const char* title)
{
    const auto set = [](SequenceBody& sequence, Selected selected) {
        for (const std::size_t note : selected.notes)
            sequence.steps[note].side = side;
        return selected.parts;
    };
    return {name, title, selectsNotes, set, allHave<&SequenceSelection::notes, &SequenceStep::side, side>};
}

/// The opening of the frame, if one of its lines is all that is selected.
std::optional<std::size_t> selectedFrame(const SequenceBody& sequence, Selected selected)
{
    const bool isLine = selected.steps.size() == 1 && !sequence.steps[selected.steps.front()].hasParticipants();
    return isLine ? frameOfStep(sequence, selected.steps.front()) : std::nullopt;
}

/// It wraps the selected steps, or changes the kind of the selected frame.
template <StepKind kind>
constexpr SequenceAction kindOfFrame(const char* name, const char* title)
{
    const auto wrap = [](SequenceBody& sequence, Selected selected) {
        if (const auto opening = selectedFrame(sequence, selected))
            setKindOfFrame(sequence, *opening, kind);
        else if (const auto added = wrapInFrame(sequence, selected.steps.front(), selected.steps.back(), kind))
            return only(sequence.partOfStep(*added));
        return selected.parts;
    };
    const auto holds = [](const SequenceBody& sequence, Selected selected) {
        const auto opening = selectedFrame(sequence, selected);
        return opening && sequence.steps[*opening].kind == kind;
    };
    return {name, title, selectsSteps, wrap, holds, "sequence wrap fragment"};
}

bool isInFrame(const SequenceBody& sequence, Selected selected)
{
    return !selected.steps.empty() && frameOfStep(sequence, selected.steps.front());
}

NextParts startSection(SequenceBody& sequence, Selected selected)
{
    return only(sequence.partOfStep(addSection(sequence, selected.steps.front())));
}

NextParts unwrap(SequenceBody& sequence, Selected selected)
{
    removeParts(sequence, std::array{sequence.partOfStep(frameOfStep(sequence, selected.steps.front()).value_or(0))});
    return std::nullopt;
}

template <bool forwards>
bool canMove(const SequenceBody& sequence, Selected selected)
{
    const std::vector<std::size_t>& run = selected.steps.empty() ? selected.participants : selected.steps;
    const std::size_t count = selected.steps.empty() ? sequence.participants.size() : sequence.steps.size();
    return !run.empty() && (forwards ? run.back() + 1 < count : run.front() > 0);
}

template <bool forwards>
NextParts moveOnePlace(SequenceBody& sequence, Selected selected)
{
    if (selected.participants.size() == 1) {
        const std::size_t to = forwards ? selected.participants.front() + 1 : selected.participants.front() - 1;
        moveParticipant(sequence, selected.participants.front(), to);
        return only(to);
    }
    if (selected.steps.empty()) { // The neighbour goes round to the other side.
        const std::size_t first = selected.participants.front();
        const std::size_t last = selected.participants.back();
        moveParticipant(sequence, forwards ? last + 1 : first - 1, forwards ? first : last);
        return forwards ? PartSelection{first + 1, last + 1} : PartSelection{first - 1, last - 1};
    }
    const SequenceStructure structure(sequence);
    const std::size_t first = selected.steps.front();
    const std::size_t last = selected.steps.back();
    if (first == last && sequence.steps[first].kind >= StepKind::Else) {
        const std::size_t at = forwards ? structure.steps[first + 1].end + 1 : structure.steps[first - 1].opening;
        return only(sequence.partOfStep(moveLineOfFrame(sequence, first, at)));
    }
    const std::size_t at = forwards ? std::min(structure.steps[last].end + 2, sequence.steps.size()) : first - 1;
    return selectionOfSteps(sequence, moveSteps(sequence, selected.steps, at));
}

NextParts toggleNumbers(SequenceBody& sequence, Selected selected)
{
    sequence.numbered = !sequence.numbered;
    return selected.parts;
}

constexpr auto table = std::to_array<SequenceAction>({
    {"add-participant", QT_TRANSLATE_NOOP("Commands", "Add Participant"), always, addParticipant<false>, nullptr,
     "sequence lifeline object"},
    {"add-actor", QT_TRANSLATE_NOOP("Commands", "Add Actor"), always, addParticipant<true>},
    {"add-message", QT_TRANSLATE_NOOP("Commands", "Add Message"), always, addStep<insertMessage>, nullptr, "sequence",
     "Alt+Return"},
    {"add-note", QT_TRANSLATE_NOOP("Commands", "Add Note"), always, addStep<insertNote>},
    {"show-as-actor", QT_TRANSLATE_NOOP("Commands", "Show as Actor"), selects<&SequenceSelection::participants>,
     toggleActors, areActors},
    {"box-participants", QT_TRANSLATE_NOOP("Commands", "Put Participants in a Box"),
     selects<&SequenceSelection::participants>, addBox, nullptr, "sequence group"},
    kindOfMessage<StepKind::Call>("message-call", QT_TRANSLATE_NOOP("Commands", "Call")),
    kindOfMessage<StepKind::Reply>("message-reply", QT_TRANSLATE_NOOP("Commands", "Reply")),
    kindOfMessage<StepKind::Async>("message-async", QT_TRANSLATE_NOOP("Commands", "Asynchronous Message")),
    headOfMessage<MessageHead::None>("head-none", QT_TRANSLATE_NOOP("Commands", "Message with No Head")),
    headOfMessage<MessageHead::Cross>("head-cross", QT_TRANSLATE_NOOP("Commands", "Message with a Cross")),
    headOfMessage<MessageHead::Both>("head-both", QT_TRANSLATE_NOOP("Commands", "Message with Two Heads")),
    {"reverse-message", QT_TRANSLATE_NOOP("Commands", "Reverse Message"), selectsMessages, reverseMessages},
    flagOfMessage<&SequenceStep::activates>("activates", QT_TRANSLATE_NOOP("Commands", "Activate Receiver"),
                                            selectsMessages),
    flagOfMessage<&SequenceStep::deactivates>("deactivates", QT_TRANSLATE_NOOP("Commands", "Deactivate Sender"),
                                              canDeactivate),
    flagOfMessage<&SequenceStep::creates>("creates", QT_TRANSLATE_NOOP("Commands", "Create Receiver"), canCreate),
    flagOfMessage<&SequenceStep::destroys>("destroys", QT_TRANSLATE_NOOP("Commands", "Destroy Receiver"),
                                           selectsMessages),
    flagOfMessage<&SequenceStep::destroysSender>("destroys-sender", QT_TRANSLATE_NOOP("Commands", "Destroy Sender"),
                                                 selectsMessages),
    sideOfNote<NoteSide::Left>("note-left", QT_TRANSLATE_NOOP("Commands", "Note at the Left")),
    sideOfNote<NoteSide::Over>("note-over", QT_TRANSLATE_NOOP("Commands", "Note over the Lifeline")),
    sideOfNote<NoteSide::Right>("note-right", QT_TRANSLATE_NOOP("Commands", "Note at the Right")),
    kindOfFrame<StepKind::Alt>("frame-alt", QT_TRANSLATE_NOOP("Commands", "Frame of Alternatives (alt)")),
    kindOfFrame<StepKind::Opt>("frame-opt", QT_TRANSLATE_NOOP("Commands", "Optional Frame (opt)")),
    kindOfFrame<StepKind::Loop>("frame-loop", QT_TRANSLATE_NOOP("Commands", "Repeated Frame (loop)")),
    kindOfFrame<StepKind::Par>("frame-par", QT_TRANSLATE_NOOP("Commands", "Parallel Frame (par)")),
    kindOfFrame<StepKind::Critical>("frame-critical", QT_TRANSLATE_NOOP("Commands", "Critical Frame (critical)")),
    kindOfFrame<StepKind::Break>("frame-break", QT_TRANSLATE_NOOP("Commands", "Break Frame (break)")),
    kindOfFrame<StepKind::Shade>("frame-shade", QT_TRANSLATE_NOOP("Commands", "Shaded Stretch")),
    {"add-frame-section", QT_TRANSLATE_NOOP("Commands", "Add Section to Frame"), isInFrame, startSection, nullptr,
     "sequence else"},
    {"remove-frame", QT_TRANSLATE_NOOP("Commands", "Remove Frame"), isInFrame, unwrap, nullptr, "sequence unwrap"},
    {"move-earlier", QT_TRANSLATE_NOOP("Commands", "Move Earlier"), canMove<false>, moveOnePlace<false>, nullptr,
     "sequence reorder up left"},
    {"move-later", QT_TRANSLATE_NOOP("Commands", "Move Later"), canMove<true>, moveOnePlace<true>, nullptr,
     "sequence reorder down right"},
    {"number-messages", QT_TRANSLATE_NOOP("Commands", "Number Messages"), always, toggleNumbers,
     [](const SequenceBody& sequence, Selected) { return sequence.numbered; }},
});

bool passes(SequenceAction::Test test, const Editor& editor)
{
    const SequenceBody* sequence = editor.selected() ? editor.selected()->as<SequenceBody>() : nullptr;
    return sequence && test && test(*sequence, {*sequence, editor.selectedParts()});
}

} // namespace
} // namespace nearside::sequence_actions

namespace nearside {

bool SequenceAction::isEnabled(const Editor& editor) const
{
    return sequence_actions::passes(applies, editor) && !editor.page().isLocked(*editor.selected());
}

bool SequenceAction::isChecked(const Editor& editor) const
{
    return sequence_actions::passes(holds, editor);
}

bool SequenceAction::perform(Editor& editor) const
{
    if (!isEnabled(editor))
        return false;
    const std::size_t count = editor.selected()->labelCount();
    std::optional<PartSelection> next;
    editor.commit(QCoreApplication::translate("Commands", title),
                  editElements(editor.scene(), editor.selection(), [&](Element& element) {
                      auto& sequence = element.edit<SequenceBody>();
                      next = edit(sequence, {sequence, editor.selectedParts()});
                  }));
    editor.selectParts(next);
    return editor.selected()->labelCount() > count;
}

std::span<const SequenceAction, sequenceActionCount> sequenceActions()
{
    return sequence_actions::table;
}

} // namespace nearside
