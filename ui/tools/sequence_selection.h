#pragma once

#include "ui/editor/editor.h"

namespace nearside {

/// What is selected in a sequence, by index and in order: a run of participants, of steps or of boxes, or nothing.
struct SequenceSelection {
    SequenceSelection(const SequenceBody& sequence, const std::optional<PartSelection>& selected);

    std::optional<PartSelection> parts;
    std::vector<std::size_t> participants;
    std::vector<std::size_t> steps;
    std::vector<std::size_t> messages; ///< Among those steps.
    std::vector<std::size_t> notes;
    std::vector<std::size_t> boxes;
};

/// From the first of those steps to the last, wherever they lie. Nothing if there are none.
[[nodiscard]] std::optional<PartSelection> selectionOfSteps(const SequenceBody& sequence,
                                                            std::span<const std::size_t> steps);

} // namespace nearside
