#pragma once

#include "ui/actions/window_parts.h"

namespace nearside {

/// One row of a table of commands. Menus, shortcuts, the command palette and the shortcut sheet are made from these.
struct Command {
    using Test = bool (*)(const WindowParts&);

    /// Each of these runs once any gesture or typing has ended. An edit's step in the history takes the title.
    using MakeEdit = Change (*)(const Editor&);
    using Act = void (*)(WindowParts&);
    /// This one may run in mid-gesture.
    using InMidGesture = void (*)(Canvas&);

    const char* name;      ///< Of its icon too, if it has one.
    const char* title;     ///< Translated in the context "Commands".
    const char* shortcuts; ///< Split by "; ".
    Test enabled;
    std::variant<MakeEdit, Act, InMidGesture> perform;
    Test checked = nullptr;    ///< For a switch or a choice.
    const char* keywords = ""; ///< Other words that the palette finds it by.
};

[[nodiscard]] std::span<const Command> fileCommands();
[[nodiscard]] std::span<const Command> editCommands();
[[nodiscard]] std::span<const Command> insertCommands();
[[nodiscard]] std::span<const Command> arrangeCommands();
[[nodiscard]] std::span<const Command> tableCommands();
[[nodiscard]] std::span<const Command> sequenceCommands();
[[nodiscard]] std::span<const Command> connectorCommands();
[[nodiscard]] std::span<const Command> viewCommands();
[[nodiscard]] std::span<const Command> helpCommands();

/// Gives the tables a `tr` that is theirs.
struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

inline bool always(const WindowParts& /*parts*/)
{
    return true;
}

inline bool pageHasElements(const WindowParts& parts)
{
    return !parts.editor.page().elements.empty();
}

template <std::size_t count>
bool selectsAtLeast(const WindowParts& parts)
{
    return parts.editor.selection().size() >= count;
}

inline constexpr Command::Test hasSelection = selectsAtLeast<1>;

/// True if `test` holds for a selected element.
template <bool (*test)(const Element&)>
bool selectsAny(const WindowParts& parts)
{
    return std::ranges::any_of(parts.editor.selection(), [&](Slot slot) { return test(parts.editor.scene()[slot]); });
}

} // namespace nearside
