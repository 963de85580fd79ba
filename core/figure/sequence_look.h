#pragma once

#include "core/document/kinds/sequence.h"

namespace nearside {

/// The styles of a sequence's pieces, which all follow from the element's own.
struct SequenceLook {
    explicit SequenceLook(const Style& style);

    /// For the line and the text of a message, a note, or a frame's condition.
    [[nodiscard]] const Style& of(StepKind kind) const;
    [[nodiscard]] const Style& of(const Participant& participant) const { return participant.isActor ? actor : head; }
    /// With the heads that it has.
    [[nodiscard]] Style lineOf(const SequenceStep& message) const;
    /// What is painted behind the steps of a shade, and behind the participants of a box.
    [[nodiscard]] Style areaOf(const SequenceStep& shade) const;
    [[nodiscard]] Style areaOf(const ParticipantBox& own) const;
    [[nodiscard]] double foldOfNotes() const { return 0.6 * em; }

    double em = 0; ///< What all spacing is measured in: the font size, unless thick strokes need more.
    Style head;
    Style actor;
    Style lifeline;
    Style activation;
    Style call;
    Style reply;
    Style async;
    Style cross; ///< Where a participant is destroyed.
    Style number;
    Style note;
    Style frame;
    Style tab;     ///< The corner of a frame that names its kind.
    Style section; ///< The line between two sections of a frame, and their conditions.
    Style box;     ///< Round participants.
};

/// True if a frame's condition is to be shown in square brackets, because it has none of its own.
[[nodiscard]] bool needsBrackets(const Label& condition);

} // namespace nearside
