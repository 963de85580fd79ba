#include "ui/actions/command.h"
#include "ui/tools/sequence_actions.h"

namespace nearside {
namespace {

template <std::size_t index>
Command commandOfSequenceAction()
{
    const SequenceAction& action = sequenceActions()[index];
    const Command::Test isEnabled = [](const WindowParts& parts) {
        return sequenceActions()[index].isEnabled(parts.editor);
    };
    const Command::Test isChecked = [](const WindowParts& parts) {
        return sequenceActions()[index].isChecked(parts.editor);
    };
    const Command::Act perform = [](WindowParts& parts) {
        if (sequenceActions()[index].perform(parts.editor))
            parts.toolbox.enter();
    };
    return {action.name,    action.title, action.shortcuts, isEnabled, perform, action.holds ? isChecked : nullptr,
            action.keywords};
}

} // namespace

std::span<const Command> sequenceCommands()
{
    static const auto commands = []<std::size_t... indices>(std::index_sequence<indices...>) {
        return std::array{commandOfSequenceAction<indices>()...};
    }(std::make_index_sequence<sequenceActionCount>());
    return commands;
}

} // namespace nearside
