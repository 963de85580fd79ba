#pragma once

#include "core/document/element.h"

#include <span>

// Each of these leaves a sequence as `SequenceBody` promises it to be. Participants and steps are named by their
// indices, and `at` is a place between two of them: 0 is before the first. What is added gets a random id, so that two
// branches of a file don't collide.
namespace nearside {

/// An element of that sequence, with the ids that it lacks and the size that it needs. Its top left stays.
[[nodiscard]] Element elementOfSequence(SequenceBody sequence, Shared<Style> style = {});
/// Two participants that have no names yet.
[[nodiscard]] Element newSequence(Shared<Style> style = {});

/// False if it has as many as it may.
bool insertParticipant(SequenceBody& sequence, std::size_t at, bool isActor = false);
/// It then has the index `to`. It joins a box that it lands in, and leaves one that it is parted from.
void moveParticipant(SequenceBody& sequence, std::size_t from, std::size_t to);
/// Puts a new box round those participants, which leave any other. Returns it.
std::size_t putInBox(SequenceBody& sequence, std::size_t first, std::size_t last);

/// A reply if it answers a call, which then activates its receiver until the reply. Otherwise a call.
void insertMessage(SequenceBody& sequence, std::size_t at, std::size_t sender, std::size_t receiver);
void insertNote(SequenceBody& sequence, std::size_t at, std::size_t first, std::size_t last);

/// A message that becomes a reply ends the call that it answers, and one that stops being a reply no longer does.
void setKindOfMessage(SequenceBody& sequence, std::size_t message, StepKind kind);
/// For a message or a note. An activation that it starts or ends is removed with the end that moves, unless its
/// other end is a step of its own.
void setParticipantsOfStep(SequenceBody& sequence, std::size_t step, std::size_t from, std::size_t to);

/// Moves messages, notes and whole frames, which their openings stand for. They keep their order. Returns where each
/// of them is now. Nothing moves if that would put a frame within itself, or nest frames too deep.
std::vector<std::size_t> moveSteps(SequenceBody& sequence, std::span<const std::size_t> steps, std::size_t at);

/// Removes the parts of those numbers. A participant takes its messages with it, but the last one stays. A frame's
/// opening or end takes the frame's lines, and leaves what was within them. A box leaves its participants.
void removeParts(SequenceBody& sequence, std::span<const std::size_t> parts);

} // namespace nearside
