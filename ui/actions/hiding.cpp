#include "ui/actions/hiding.h"

#include "ui/actions/command.h"
#include "ui/geometry_pane/showing.h"

namespace nearside {

bool isShownConstruction(const Element& element)
{
    return element.kind() == Kind::Construction && !element.as<ConstructionBody>()->hidden;
}

void hideSelectedHelpers(WindowParts& parts)
{
    Editor& editor = parts.editor;
    Selection shown = editor.selection();
    std::erase_if(shown, [&](Slot slot) { return !isShownConstruction(editor.scene()[slot]); });
    hideConstructions(editor, shown);
    editor.select({});
}

Selection helpersToShow(const Editor& editor)
{
    const auto isHidden = [&](Slot slot) {
        const auto* construction = editor.scene()[slot].as<ConstructionBody>();
        return construction && construction->hidden && !editor.page().isLocked(editor.scene()[slot]);
    };
    const auto isHelper = [&](Slot slot) {
        return isHidden(slot) && editor.scene()[slot].as<ConstructionBody>()->sort != plane::Sort::Number;
    };
    Selection helpers;
    std::ranges::copy_if(editor.selection(), std::back_inserter(helpers), isHidden);
    if (helpers.empty())
        std::ranges::copy_if(editor.page().elements.usedSlots(), std::back_inserter(helpers), isHelper);
    return helpers;
}

void showHiddenHelpers(WindowParts& parts)
{
    const Selection helpers = helpersToShow(parts.editor);
    if (helpers.empty()) {
        emit parts.editor.refused(Commands::tr("This page has no hidden helpers."));
        return;
    }
    showConstructions(parts.editor, parts.canvas, helpers);
    parts.editor.select(helpers);
}

} // namespace nearside
