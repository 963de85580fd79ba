#include "core/document/kinds/sequence.h"

#include "core/document/coordinates.h"
#include "core/document/part_ids.h"

#include <unordered_map>
#include <utility>

namespace nearside {
namespace {

auto& labelIn(auto& sequence, std::size_t part)
{
    if (part < sequence.partOfStep(0))
        return sequence.participants[part].label;
    return part < sequence.partOfBox(0) ? sequence.steps[part - sequence.partOfStep(0)].label
                                        : sequence.boxes[part - sequence.partOfBox(0)].label;
}

} // namespace

std::optional<std::size_t> SequenceBody::indexOfParticipant(const Id& id) const
{
    const auto found = std::ranges::find(participants, id, &Participant::id);
    return found == participants.end() ? std::nullopt : std::optional<std::size_t>(found - participants.begin());
}

bool SequenceBody::isWithinLimits() const
{
    return fitsInFile(frame) && fitsInFile(Point{} + chosenSize) && participants.size() <= limits::participants &&
           steps.size() <= limits::steps;
}

void SequenceBody::normalise()
{
    nearside::normalise(frame);
    frame = {frame.x, frame.y, frame.width, frame.height};
    dealPartIds(participants);
    dealPartIds(steps);
    tidyBoxes();
}

void SequenceBody::tidyBoxes()
{
    std::unordered_map<Id, ParticipantBox> unplaced;
    for (const ParticipantBox& box : std::exchange(boxes, {}))
        unplaced.emplace(box.id, box);
    std::string_view previous;
    for (Participant& participant : participants) {
        if (!participant.box.empty() && participant.box != previous) {
            if (auto found = unplaced.extract(participant.box))
                boxes.push_back(std::move(found.mapped()));
            else
                participant.box.clear();
        }
        previous = participant.box;
    }
}

void SequenceBody::transform(const Transform& by)
{
    setFrame(tidied(frame.transformed(by)));
}

void SequenceBody::dropUnknownKeys()
{
    const auto drop = [](auto& part) {
        part.unknown.clear();
        part.label.dropUnknownKeys();
    };
    std::ranges::for_each(participants, drop);
    std::ranges::for_each(steps, drop);
    std::ranges::for_each(boxes, drop);
}

const SequenceStep* SequenceBody::stepAt(std::size_t part) const
{
    return part >= partOfStep(0) && part < partOfBox(0) ? &steps[part - partOfStep(0)] : nullptr;
}

const ParticipantBox* SequenceBody::boxAt(std::size_t part) const
{
    return part >= partOfBox(0) && part < partCount() ? &boxes[part - partOfBox(0)] : nullptr;
}

const Label& SequenceBody::labelOfPart(std::size_t part) const
{
    return labelIn(*this, part);
}

void SequenceBody::setLabelOfPart(std::size_t part, Label label)
{
    labelIn(*this, part) = {std::move(label.runs)};
}

/// It is never turned or mirrored, so that its messages stay level.
void SequenceBody::setFrame(const Frame& to)
{
    constexpr double noticeable = 1e-6;
    if (std::abs(to.width - frame.width) > noticeable)
        chosenSize.x = to.width;
    if (std::abs(to.height - frame.height) > noticeable)
        chosenSize.y = to.height;
    frame = {to.x, to.y, to.width, to.height};
}

} // namespace nearside
