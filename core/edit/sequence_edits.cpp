#include "core/edit/sequence_edits.h"

#include "core/base/limits.h"
#include "core/document/sequence_structure.h"
#include "core/edit/sequence_frames.h"
#include "core/figure/parts.h"

#include <numeric>

namespace nearside {
namespace {

template <class Part>
void insertPartAt(std::vector<Part>& parts, std::size_t at, Part part)
{
    parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(at), std::move(part));
}

template <class Part>
void eraseMarkedParts(std::vector<Part>& parts, const std::vector<bool>& marked)
{
    std::vector<Part> kept;
    for (std::size_t index = 0; index < parts.size(); ++index)
        if (!marked[index])
            kept.push_back(std::move(parts[index]));
    parts = std::move(kept);
}

/// Removes both ends of each activation that `isDoomed`. One end left alone would pair off with another's. Returns the
/// ends that are steps of their own, which are left to the caller.
std::vector<std::size_t> removeActivations(SequenceBody& sequence, const auto& isDoomed)
{
    std::vector<std::size_t> ownSteps;
    const auto remove = [&](std::size_t step, bool SequenceStep::* flag) {
        sequence.steps[step].*flag = false;
        if (sequence.steps[step].isEndOfBar())
            ownSteps.push_back(step);
    };
    for (const SequenceStructure structure(sequence); const auto& activation : structure.activations) {
        if (!isDoomed(activation))
            continue;
        remove(activation.start, &SequenceStep::activates);
        if (activation.end)
            remove(*activation.end, &SequenceStep::deactivates);
    }
    return ownSteps;
}

/// An end of a bar that is a step of its own goes along when the message at its other end changes participants.
void takeAlongEndsOfBars(SequenceBody& sequence, std::size_t message, const Id& sender, const Id& receiver)
{
    for (const SequenceStructure structure(sequence); const auto& activation : structure.activations) {
        if (!activation.end || (activation.start != message && activation.end != message))
            continue;
        SequenceStep& other = sequence.steps[activation.start == message ? *activation.end : activation.start];
        if (other.isEndOfBar())
            other.from = other.to = activation.start == message ? receiver : sender;
    }
}

bool isBetweenMessages(const SequenceBody& sequence, const SequenceStructure::Activation& activation)
{
    return sequence.steps[activation.start].isMessage() &&
           sequence.steps[activation.end.value_or(activation.start)].isMessage();
}

/// Between two participants of one box it joins that box. It stays in its own while it is beside the others there.
void settleAmongBoxes(SequenceBody& sequence, std::size_t participant)
{
    std::vector<Participant>& all = sequence.participants;
    const Id left = participant > 0 ? all[participant - 1].box : Id{};
    const Id right = participant + 1 < all.size() ? all[participant + 1].box : Id{};
    Id& own = all[participant].box;
    if (left == right && !left.empty())
        own = left;
    else if (own != left && own != right && std::ranges::count(all, own, &Participant::box) > 1)
        own.clear();
    sequence.tidyBoxes();
}

bool runsBetween(const SequenceStep& step, const Id& from, const Id& to)
{
    return step.isMessage() && step.from == from && step.to == to;
}

struct AnsweredCall {
    std::size_t call = 0;
    std::optional<std::size_t> otherReply; ///< The latest answer that it has had already.
};

/// The call that a message would answer if it were a reply. One that has a reply already is answered again only by an
/// alternative to that: in a later section of a frame, or with no other call since.
std::optional<AnsweredCall> callAnsweredBy(const SequenceBody& sequence, std::size_t message)
{
    const Id& callee = sequence.steps[message].from;
    const Id& caller = sequence.steps[message].to;
    if (caller == callee)
        return std::nullopt;
    std::optional<std::size_t> otherReply;
    bool hasCallSince = false;
    bool isInLaterSection = false;
    int closedFrames = 0;
    for (std::size_t index = message; index-- > 0;) {
        const SequenceStep& step = sequence.steps[index];
        if (step.kind == StepKind::Call && runsBetween(step, caller, callee))
            return AnsweredCall{index, otherReply};
        if (step.kind == StepKind::Reply && runsBetween(step, callee, caller) && !otherReply) {
            if (hasCallSince && !isInLaterSection)
                return std::nullopt;
            otherReply = index;
        }
        hasCallSince = hasCallSince || step.kind == StepKind::Call || step.kind == StepKind::Async;
        if (step.kind == StepKind::End)
            ++closedFrames;
        else if (step.opensFrame() && closedFrames > 0)
            --closedFrames;
        else if (!step.hasParticipants() && closedFrames == 0)
            isInLaterSection = step.kind == StepKind::Else;
    }
    return std::nullopt;
}

/// True if a later reply, in the same section or after the frame, answers the call that this message would.
bool isAnsweredLater(const SequenceBody& sequence, std::size_t message)
{
    const SequenceStep& own = sequence.steps[message];
    for (const SequenceStep& step : std::span(sequence.steps).subspan(message + 1)) {
        if (step.kind == StepKind::Else || (step.kind == StepKind::Call && runsBetween(step, own.to, own.from)))
            return false;
        if (step.kind == StepKind::Reply && runsBetween(step, own.from, own.to))
            return true;
    }
    return false;
}

/// Makes the reply the end of an activation that the call starts, unless that has a later end.
void pairWithCall(SequenceBody& sequence, std::size_t reply, const AnsweredCall& answered)
{
    const SequenceStructure structure(sequence);
    const auto active = std::ranges::find(structure.activations, answered.call, &SequenceStructure::Activation::start);
    if (active != structure.activations.end() && active->end) {
        if (active->end != answered.otherReply)
            return;
        sequence.steps[*active->end].deactivates = false;
    }
    sequence.steps[answered.call].activates = true;
    sequence.steps[reply].deactivates = true;
}

/// A note over several participants stays while the first or the last of them does.
void markStepsOfParticipants(SequenceBody& sequence, const SequenceStructure& structure,
                             const std::vector<bool>& participants, std::vector<bool>& steps)
{
    for (std::size_t index = 0; index < steps.size(); ++index) {
        SequenceStep& step = sequence.steps[index];
        const bool losesFrom = step.hasParticipants() && participants[structure.steps[index].from];
        const bool losesTo = step.hasParticipants() && participants[structure.steps[index].to];
        if (step.kind == StepKind::Note && losesFrom != losesTo)
            step.from = step.to = Id(losesFrom ? step.to : step.from);
        else if (losesFrom || losesTo)
            steps[index] = true;
    }
}

} // namespace

Element elementOfSequence(SequenceBody sequence, Shared<Style> style)
{
    sequence.normalise();
    Element element{.body = Shared(std::move(sequence)), .style = std::move(style)};
    fitToParts(element);
    return element;
}

Element newSequence(Shared<Style> style)
{
    return elementOfSequence({.participants = {{randomId()}, {randomId()}}}, std::move(style));
}

bool insertParticipant(SequenceBody& sequence, std::size_t at, bool isActor)
{
    if (sequence.participants.size() >= limits::participants)
        return false;
    insertPartAt(sequence.participants, at, {.id = randomId(), .isActor = isActor});
    settleAmongBoxes(sequence, at);
    return true;
}

void moveParticipant(SequenceBody& sequence, std::size_t from, std::size_t to)
{
    Participant moved = std::move(sequence.participants[from]);
    sequence.participants.erase(sequence.participants.begin() + static_cast<std::ptrdiff_t>(from));
    insertPartAt(sequence.participants, to, std::move(moved));
    settleAmongBoxes(sequence, to);
}

std::size_t putInBox(SequenceBody& sequence, std::size_t first, std::size_t last)
{
    const Id id = sequence.boxes.emplace_back(ParticipantBox{randomId()}).id;
    for (Participant& participant : std::span(sequence.participants).subspan(first, last - first + 1))
        participant.box = id;
    sequence.tidyBoxes();
    return std::ranges::find(sequence.boxes, id, &ParticipantBox::id) - sequence.boxes.begin();
}

void insertMessage(SequenceBody& sequence, std::size_t at, std::size_t sender, std::size_t receiver)
{
    insertPartAt(sequence.steps, at,
                 {randomId(), StepKind::Call, sequence.participants[sender].id, sequence.participants[receiver].id});
    if (callAnsweredBy(sequence, at) && !isAnsweredLater(sequence, at))
        setKindOfMessage(sequence, at, StepKind::Reply);
}

void insertNote(SequenceBody& sequence, std::size_t at, std::size_t first, std::size_t last)
{
    insertPartAt(sequence.steps, at,
                 {randomId(), StepKind::Note, sequence.participants[first].id, sequence.participants[last].id});
}

void setKindOfMessage(SequenceBody& sequence, std::size_t message, StepKind kind)
{
    const StepKind before = std::exchange(sequence.steps[message].kind, kind);
    if (before == kind)
        return;
    if (kind == StepKind::Async || sequence.steps[message].head == MessageHead::Open)
        sequence.steps[message].head = MessageHead::Usual;
    if (before == StepKind::Reply)
        removeActivations(sequence, [&](const auto& activation) {
            return activation.end == message && isBetweenMessages(sequence, activation);
        });
    else if (const auto answered = kind == StepKind::Reply ? callAnsweredBy(sequence, message) : std::nullopt)
        pairWithCall(sequence, message, *answered);
}

void setParticipantsOfStep(SequenceBody& sequence, std::size_t step, std::size_t from, std::size_t to)
{
    const Id& sender = sequence.participants[from].id;
    const Id& receiver = sequence.participants[to].id;
    SequenceStep& changed = sequence.steps[step];
    removeActivations(sequence, [&](const auto& activation) {
        return isBetweenMessages(sequence, activation) && ((activation.start == step && changed.to != receiver) ||
                                                           (activation.end == step && changed.from != sender));
    });
    takeAlongEndsOfBars(sequence, step, sender, receiver);
    changed.from = sender;
    changed.to = receiver;
}

std::vector<std::size_t> moveSteps(SequenceBody& sequence, std::span<const std::size_t> steps, std::size_t at)
{
    const SequenceStructure structure(sequence);
    std::vector<std::size_t> places(steps.begin(), steps.end());
    std::vector<bool> moves(sequence.steps.size());
    for (const std::size_t step : steps) {
        if (sequence.steps[step].kind >= StepKind::Else)
            continue;
        if (at > step && at <= structure.steps[step].end)
            return places;
        std::fill_n(moves.begin() + static_cast<std::ptrdiff_t>(step), structure.steps[step].end - step + 1, true);
    }
    std::vector<std::size_t> order(moves.size());
    std::iota(order.begin(), order.end(), 0);
    const auto middle = order.begin() + static_cast<std::ptrdiff_t>(at);
    std::stable_partition(order.begin(), middle, [&](std::size_t step) { return !moves[step]; });
    std::stable_partition(middle, order.end(), [&](std::size_t step) { return moves[step]; });

    SequenceBody moved = sequence;
    std::vector<std::size_t> placeOf(order.size());
    for (std::size_t index = 0; index < order.size(); ++index) {
        moved.steps[index] = sequence.steps[order[index]];
        placeOf[order[index]] = index;
    }
    if (isNestedWithinLimit(moved)) {
        sequence = std::move(moved);
        for (std::size_t& place : places)
            place = placeOf[place];
    }
    return places;
}

void removeParts(SequenceBody& sequence, std::span<const std::size_t> parts)
{
    const SequenceStructure structure(sequence);
    std::vector<bool> participants(sequence.participants.size());
    std::vector<bool> steps(sequence.steps.size());
    std::vector<bool> boxes(sequence.boxes.size());
    for (const std::size_t part : parts) {
        if (part < participants.size())
            participants[part] = true;
        else if (sequence.boxAt(part))
            boxes[part - sequence.partOfBox(0)] = true;
        else if (const std::size_t step = part - participants.size(); sequence.steps[step].kind == StepKind::End)
            steps[structure.steps[step].opening] = true;
        else
            steps[step] = true;
    }
    if (std::ranges::count(participants, false) == 0)
        participants.front() = false;
    for (std::size_t step = 0; step < steps.size(); ++step)
        steps[step] = steps[step] || steps[structure.steps[step].opening];
    markStepsOfParticipants(sequence, structure, participants, steps);
    const auto losesAnEnd = [&](const auto& activation) {
        return steps[activation.start] || (activation.end && steps[*activation.end]);
    };
    for (const std::size_t step : removeActivations(sequence, losesAnEnd))
        steps[step] = true;
    eraseMarkedParts(sequence.participants, participants);
    eraseMarkedParts(sequence.steps, steps);
    eraseMarkedParts(sequence.boxes, boxes);
    sequence.tidyBoxes();
}

} // namespace nearside
