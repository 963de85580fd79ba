#pragma once

#include "core/document/kinds/sequence.h"

namespace nearside {

/// What the order of a sequence's steps implies. Participants and steps are named by their indices.
struct SequenceStructure {
    struct Step {
        std::size_t from = 0; ///< Of a step that has participants.
        std::size_t to = 0;
        std::size_t opening = 0; ///< Of a frame's opening, section or end: the steps that open and end that frame.
        std::size_t end = 0;
        std::size_t number = 0;            ///< Of a message, from 1.
        std::size_t senderActivations = 0; ///< How many are open as a message leaves, and as it arrives.
        std::size_t receiverActivations = 0;
    };

    struct Life {
        std::optional<std::size_t> firstStep; ///< The first and the last that name the participant.
        std::optional<std::size_t> lastStep;
        bool isCreated = false;   ///< By its first step. No later one can create it.
        bool isDestroyed = false; ///< By its last step. After any other, its lifeline goes on.
        std::size_t mostActivations = 0;
    };

    struct Activation {
        std::size_t participant = 0;
        std::size_t depth = 0; ///< How many it lies on.
        std::size_t start = 0;
        std::optional<std::size_t> end; ///< The step that deactivates it, if any does.
    };

    /// The participants that a box holds.
    struct Box {
        std::size_t first = 0;
        std::size_t last = 0;
    };

    explicit SequenceStructure(const SequenceBody& sequence);

    /// True if the receiver's lifeline starts at that step.
    [[nodiscard]] bool creates(std::size_t step) const
    {
        return lives[steps[step].to].isCreated && lives[steps[step].to].firstStep == step;
    }

    /// True if that participant's lifeline ends at that step.
    [[nodiscard]] bool destroys(std::size_t step, std::size_t participant) const
    {
        return lives[participant].isDestroyed && lives[participant].lastStep == step;
    }

    std::vector<Step> steps;
    std::vector<Life> lives;
    std::vector<Activation> activations; ///< In the order that they start.
    std::vector<Box> boxes;
};

} // namespace nearside
