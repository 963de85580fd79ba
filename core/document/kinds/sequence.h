#pragma once

#include "core/document/glue.h"
#include "core/document/label.h"
#include "core/geometry/frame.h"

namespace nearside {

struct Participant {
    Id id; ///< Unique among the participants of its sequence.
    Label label;
    bool isActor = false; ///< Drawn as a person, and not as a box.
    Id box;               ///< The box that it stands in, if any.
    std::string unknown;

    bool operator==(const Participant&) const = default;
};

/// A titled box round some neighbouring participants and their lifelines.
struct ParticipantBox {
    Id id; ///< Unique among the boxes of its sequence.
    Label label;
    Color fill;
    std::string unknown;

    bool operator==(const ParticipantBox&) const = default;
};

enum class StepKind : std::uint8_t {
    Call,
    Reply,
    Async,
    Note,
    Activate, ///< The start of an activation that no message starts.
    Deactivate,
    Alt, ///< The first of the openings of frames.
    Opt,
    Loop,
    Par,
    Critical,
    Break,
    Shade, ///< A frame that is only a colour behind its steps.
    Else,  ///< The start of a frame's next section.
    End,
};
constexpr auto namesOf(StepKind /*tag*/)
{
    return std::to_array<std::string_view>({"call", "reply", "async", "note", "activate", "deactivate", "alt", "opt",
                                            "loop", "par", "critical", "break", "shade", "else", "end"});
}

/// What a message has in place of the head that its kind gives it.
enum class MessageHead : std::uint8_t { Usual, None, Open, Cross, Both };
constexpr auto namesOf(MessageHead /*tag*/)
{
    return std::to_array<std::string_view>({"usual", "none", "open", "cross", "both"});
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
    /// The participants of a message, the first and the last that a note lies over, or twice the one that is activated
    /// or deactivated. Otherwise empty.
    Id from;
    Id to;
    Label label;
    NoteSide side = NoteSide::Over; ///< Of a note.
    bool activates = false;         ///< A message's receiver is active from here on.
    bool deactivates = false;       ///< Its sender's latest activation ends here.
    bool creates = false;           ///< Its receiver's lifeline starts here.
    bool destroys = false;          ///< Its receiver's lifeline ends here.
    bool destroysSender = false;
    MessageHead head = MessageHead::Usual;
    Color fill; ///< Of a shade. With none, it is a faint grey.
    std::string unknown;

    [[nodiscard]] bool isMessage() const { return kind <= StepKind::Async; }
    [[nodiscard]] bool hasParticipants() const { return kind <= StepKind::Deactivate; }
    [[nodiscard]] bool isEndOfBar() const { return kind == StepKind::Activate || kind == StepKind::Deactivate; }
    [[nodiscard]] bool opensFrame() const { return kind >= StepKind::Alt && kind <= StepKind::Shade; }
    [[nodiscard]] bool canHaveText() const { return !isEndOfBar() && kind != StepKind::Shade && kind != StepKind::End; }

    bool operator==(const SequenceStep&) const = default;
};

/// A sequence diagram. It holds only the order of things, and their places follow from that. It has at least one
/// participant, its steps name only those that it has, and its frames are closed like brackets. Each box holds
/// one unbroken run of participants.
struct SequenceBody {
    Frame frame;       ///< Its size follows from the rest: see `fitToParts`.
    Vector chosenSize; ///< What it was resized to. Zero where the text decides.
    std::vector<Participant> participants;
    std::vector<SequenceStep> steps;
    std::vector<ParticipantBox> boxes; ///< From left to right.
    bool numbered = false;

    [[nodiscard]] std::optional<std::size_t> indexOfParticipant(const Id& id) const;

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue) { return glue.floats() || glue.at<Glue::Port>(); }
    [[nodiscard]] bool isWithinLimits() const;
    /// Gives ids where they are missing or repeated.
    void normalise();
    /// Leaves each box the first run of participants that name it, drops those that have none, and orders the rest.
    void tidyBoxes();
    void transform(const Transform& by);
    void dropUnknownKeys();

    // Its parts are its participants, then its steps, and then its boxes. See all.h.
    [[nodiscard]] std::size_t partOfStep(std::size_t step) const { return participants.size() + step; }
    [[nodiscard]] std::size_t partOfBox(std::size_t box) const { return partOfStep(steps.size()) + box; }
    [[nodiscard]] std::size_t partCount() const { return partOfBox(boxes.size()); }
    /// Null if the part is of another sort.
    [[nodiscard]] const SequenceStep* stepAt(std::size_t part) const;
    [[nodiscard]] const ParticipantBox* boxAt(std::size_t part) const;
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
