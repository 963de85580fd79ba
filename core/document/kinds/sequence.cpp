#include "core/document/kinds/sequence.h"

#include "core/document/coordinates.h"
#include "core/document/part_ids.h"

namespace nearside {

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
}

const Label& SequenceBody::labelOfPart(std::size_t part) const
{
    return part < participants.size() ? participants[part].label : steps[part - participants.size()].label;
}

void SequenceBody::setLabelOfPart(std::size_t part, Label label)
{
    (part < participants.size() ? participants[part].label
                                : steps[part - participants.size()].label) = {std::move(label.runs)};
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
