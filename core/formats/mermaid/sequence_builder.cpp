#include "core/formats/mermaid/sequence_builder.h"

#include "core/base/limits.h"
#include "core/formats/mermaid/labels.h"
#include "core/graph/looks.h"

namespace nearside::mermaid {

void SequenceBuilder::failAt(std::string_view place, std::string_view cause) const
{
    in_.failAt(in_.rangeOf(place).from, cause);
}

std::size_t SequenceBuilder::mention(std::string_view name)
{
    const auto [entry, isNew] = indices_.emplace(name, indices_.size());
    if (isNew) {
        if (indices_.size() > limits::participants)
            failAt(name, "a sequence has at most " + std::to_string(limits::participants) + " participants");
        sequence_.participants.push_back({Id(name), readLabel(name, Markup::Sequence, notes_)});
        participantRanges_.push_back(in_.rangeOf(name));
        activations_.push_back(0);
    }
    return entry->second;
}

Participant& SequenceBuilder::declare(std::string_view name, std::string_view statement, bool isCreated)
{
    if (isCreated && indices_.contains(name))
        failAt(name, "a new name is expected here, since " + inQuotes(name) + " exists already");
    if (isCreated)
        unborn_ = name;
    const std::size_t index = mention(name);
    participantRanges_[index] = in_.rangeOf(statement);
    Participant& participant = sequence_.participants[index];
    if (!openBox_.empty()) {
        if (!participant.box.empty() && participant.box != openBox_)
            failAt(name, "another name is expected here, since " + inQuotes(name) + " is in a box already");
        participant.box = openBox_;
    }
    return participant;
}

void SequenceBuilder::openBox(ParticipantBox box, std::string_view statement)
{
    if (boxRanges_.size() == limits::participants)
        failAt(statement, "a sequence has at most " + std::to_string(limits::participants) + " boxes");
    openBox_ = box.id = derivedId(boxRanges_.size());
    boxRanges_[openBox_] = in_.rangeOf(statement);
    sequence_.boxes.push_back(std::move(box));
}

void SequenceBuilder::closeBox()
{
    if (std::ranges::count(sequence_.participants, std::exchange(openBox_, {}), &Participant::box) == 0)
        notes_.add("Boxes with no participants, left out", sequence_.boxes.back().label.text());
}

void SequenceBuilder::addStep(SequenceStep step, std::string_view statement)
{
    if (sequence_.steps.size() == limits::steps)
        failAt(statement, "a sequence has at most " + std::to_string(limits::steps) + " steps");
    sequence_.steps.push_back(std::move(step));
    stepRanges_.push_back(in_.rangeOf(statement));
}

void SequenceBuilder::addMessage(SequenceStep message, std::string_view statement)
{
    if (!unborn_.empty() && unborn_ != message.to && unborn_ != message.from)
        failAt(statement, "a message to " + inQuotes(unborn_) + " is expected here, to create it");
    message.creates = std::exchange(unborn_, {}) == message.to;
    message.destroys = std::erase(doomed_, message.to) > 0;
    message.destroysSender = std::erase(doomed_, message.from) > 0;
    if (!doomed_.empty() && !message.creates && !message.destroys && !message.destroysSender)
        failAt(statement, "a message to or from " + inQuotes(doomed_.back()) + " is expected here, to destroy it");
    doomed_.clear();
    addStep(std::move(message), statement);
}

SequenceStep* SequenceBuilder::lastMessage()
{
    return !sequence_.steps.empty() && sequence_.steps.back().isMessage() ? &sequence_.steps.back() : nullptr;
}

void SequenceBuilder::activate(std::string_view name, std::string_view statement)
{
    const std::size_t participant = mention(name);
    ++activations_[participant];
    if (SequenceStep* message = lastMessage(); message && message->to == name && !message->activates)
        message->activates = true;
    else
        addStep({.kind = StepKind::Activate, .from = Id(name), .to = Id(name)}, statement);
}

void SequenceBuilder::deactivate(std::string_view name, std::string_view statement)
{
    const std::size_t participant = mention(name);
    if (activations_[participant] == 0)
        failAt(name, "an active participant is expected here, and " + inQuotes(name) + " is not active");
    --activations_[participant];
    // A message deactivates before it activates, which matters if it goes to its own sender.
    if (SequenceStep* message = lastMessage();
        message && message->from == name && !message->deactivates && !(message->activates && message->to == name))
        message->deactivates = true;
    else
        addStep({.kind = StepKind::Deactivate, .from = Id(name), .to = Id(name)}, statement);
}

Graph SequenceBuilder::finish(bool isNumbered)
{
    if (sequence_.participants.empty())
        in_.failExpecting("a participant or a message");
    const std::vector<Participant> declared = sequence_.participants;
    sequence_.numbered = isNumbered;
    sequence_.normalise();
    for (std::size_t index = 0; index < declared.size(); ++index)
        if (declared[index].box != sequence_.participants[index].box)
            notes_.add("Participants that stand apart from their box, drawn outside it", declared[index].id);

    Graph graph{.kind = GraphKind::Sequence, .parts = std::move(participantRanges_)};
    graph.parts.insert(graph.parts.end(), stepRanges_.begin(), stepRanges_.end());
    for (const ParticipantBox& box : sequence_.boxes)
        graph.parts.push_back(boxRanges_.at(box.id));
    graph.nodes.push_back({.element = {"sequence", Shared(std::move(sequence_)), usualNode({}).style}});
    return graph;
}

} // namespace nearside::mermaid
