#pragma once

#include "core/document/glue.h"
#include "core/document/label.h"
#include "core/geometry/frame.h"

namespace nearside {

struct Participant {
    Id id; ///< Unique among the participants of its sequence.
    Label label;
    bool isActor = false; ///< Drawn as a person, and not as a box.
    std::string unknown;

    bool operator==(const Participant&) const = default;
};

/// Messages, a note, the openings of frames, the start of a frame's next section, and a frame's end.
enum class StepKind : std::uint8_t { Call, Reply, Async, Note, Alt, Opt, Loop, Par, Critical, Else, End };
constexpr auto namesOf(StepKind /*tag*/)
{
    return std::to_array<std::string_view>(
        {"call", "reply", "async", "note", "alt", "opt", "loop", "par", "critical", "else", "end"});
}

enum class NoteSide : std::uint8_t { Over, Left, Right };
constexpr auto namesOf(NoteSide /*tag*/)
{
    return std::to_array<std::string_view>({"over", "left", "right"});
}

/// One row of a sequence.
struct SequenceStep {
    Id id; ///< Unique among the steps of its sequence.
    StepKind kind = StepKind::Call;
    Id from; ///< The participants of a message, or the first and the last that a note lies over. Otherwise empty.
    Id to;
    Label label;
    NoteSide side = NoteSide::Over; ///< Of a note.
    bool activates = false;         ///< A message's receiver is active from here on.
    bool deactivates = false;       ///< Its sender's latest activation ends here.
    bool creates = false;           ///< Its receiver's lifeline starts here.
    bool destroys = false;          ///< Its receiver's lifeline ends here.
    std::string unknown;

    [[nodiscard]] bool isMessage() const { return kind <= StepKind::Async; }
    [[nodiscard]] bool hasParticipants() const { return kind <= StepKind::Note; }
    [[nodiscard]] bool opensFrame() const { return kind >= StepKind::Alt && kind <= StepKind::Critical; }

    bool operator==(const SequenceStep&) const = default;
};

/// A sequence diagram. It holds only the order of things, and their places follow from that. It has at least one
/// participant, its steps name only those that it has, and its frames are closed like brackets.
struct SequenceBody {
    Frame frame;       ///< Its size follows from the rest: see `fitToParts`.
    Vector chosenSize; ///< What it was resized to. Zero where the text decides.
    std::vector<Participant> participants;
    std::vector<SequenceStep> steps;
    bool numbered = false;

    [[nodiscard]] std::optional<std::size_t> indexOfParticipant(const Id& id) const;

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue) { return glue.floats() || glue.at<Glue::Port>(); }
    [[nodiscard]] bool isWithinLimits() const;
    /// Gives ids where they are missing or repeated.
    void normalise();
    void transform(const Transform& by);
    void dropUnknownKeys();

    // Its parts are its participants, and then its steps. See all.h.
    [[nodiscard]] std::size_t partOfStep(std::size_t step) const { return participants.size() + step; }
    [[nodiscard]] std::size_t partCount() const { return participants.size() + steps.size(); }
    [[nodiscard]] const Label& labelOfPart(std::size_t part) const;
    void setLabelOfPart(std::size_t part, Label label);
    void forEachPart(const auto& visit) const
    {
        for (std::size_t part = 0; part < partCount(); ++part)
            visit(labelOfPart(part), part);
    }
    void setFrame(const Frame& to);

    bool operator==(const SequenceBody&) const = default;
};

} // namespace nearside
