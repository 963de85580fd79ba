#pragma once

#include "core/document/kinds/sequence.h"

// Edits of a sequence's frames, in the terms of sequence_edits.h.
namespace nearside {

/// Puts a frame round the steps from `first` to `last`, and round the whole of any frame that they would cut. An `alt`
/// or a `par` starts with two sections. Returns its opening, or nothing if frames would be nested too deep.
std::optional<std::size_t> wrapInFrame(SequenceBody& sequence, std::size_t first, std::size_t last, StepKind kind);

/// A frame that becomes a shade loses its condition, and a shade that becomes another frame its colour.
void setKindOfFrame(SequenceBody& sequence, std::size_t opening, StepKind kind);

/// The opening of the frame that a step is a line of, or else of the innermost one round it.
[[nodiscard]] std::optional<std::size_t> frameOfStep(const SequenceBody& sequence, std::size_t step);

/// Starts a section at a message or a note that is in a frame. For one of a frame's own lines, or for the first step
/// of a section, it adds an empty section at the frame's end. Returns the section.
std::size_t addSection(SequenceBody& sequence, std::size_t step);

/// Moves a frame's top, bottom or the line over a section as near to `at` as it can go. It passes other frames whole,
/// and stops at the lines of its own frame and of the one round that. Returns where it is now.
std::size_t moveLineOfFrame(SequenceBody& sequence, std::size_t step, std::size_t at);

/// True if a file may hold its frames.
[[nodiscard]] bool isNestedWithinLimit(const SequenceBody& sequence);

} // namespace nearside
