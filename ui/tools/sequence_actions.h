#pragma once

#include "ui/tools/sequence_selection.h"

namespace nearside {

/// Something to do to the selected parts of the selected sequence. The menus and the Style pane both offer these.
struct SequenceAction {
    using Test = bool (*)(const SequenceBody&, const SequenceSelection&);
    /// Returns the parts to select afterwards.
    using Edit = std::optional<PartSelection> (*)(SequenceBody&, const SequenceSelection&);

    const char* name;  ///< Of its command, and of its icon if it has one.
    const char* title; ///< Translated in the context "Commands".
    Test applies;
    Edit edit;
    Test holds = nullptr; ///< For a switch or a choice.
    const char* keywords = "sequence";
    const char* shortcuts = "";

    /// False unless one sequence is selected, and is not locked.
    [[nodiscard]] bool isEnabled(const Editor& editor) const;
    [[nodiscard]] bool isChecked(const Editor& editor) const;
    /// Commits it. True if it has added a part, which is now selected and waits for its text.
    bool perform(Editor& editor) const;
};

inline constexpr std::size_t sequenceActionCount = 33;
[[nodiscard]] std::span<const SequenceAction, sequenceActionCount> sequenceActions();

} // namespace nearside
