#include "core/edit/arrange.h"
#include "core/edit/containers.h"
#include "core/edit/grouping.h"
#include "core/edit/stacking.h"
#include "core/placing/lay_out.h"
#include "ui/actions/command.h"
#include "ui/actions/connecting.h"
#include "ui/actions/placing.h"

namespace nearside {
namespace {

using enum Way;

template <Way way, int percent>
Change aligned(const Editor& editor)
{
    return align(editor.scene(), editor.selection(), editor.enteredGroup(), way, percent / 100.0);
}

template <Way way>
Change distributed(const Editor& editor)
{
    return distribute(editor.scene(), editor.selection(), editor.enteredGroup(), way);
}

template <Way... ways>
Change sized(const Editor& editor)
{
    return matchSize(editor.scene(), editor.selection(), editor.enteredGroup(), {ways...});
}

template <Way way>
Change flipped(const Editor& editor)
{
    return flip(editor.scene(), editor.selection(), way);
}

template <int degrees>
Change turned(const Editor& editor)
{
    return turn(editor.scene(), editor.selection(), degrees);
}

template <Restack how>
Change restacked(const Editor& editor)
{
    return restack(editor.scene(), editor.selection(), how);
}

template <bool locked>
Change withLock(const Editor& editor)
{
    return setLocked(editor.scene(), editor.selection(), locked);
}

template <bool locked>
bool hasLock(const Element& element)
{
    return element.extras->locked == locked;
}

bool selectsGroup(const WindowParts& parts)
{
    const Editor& editor = parts.editor;
    return std::ranges::any_of(editor.selection(),
                               [&](Slot slot) { return editor.scene()[slot].extras->group != editor.enteredGroup(); });
}

void wrapSelection(WindowParts& parts)
{
    Editor& editor = parts.editor;
    Element container = newShape("container", {}, editor.pens().forShape("container"));
    const Id id = container.id = randomId();
    Change change = wrapInContainer(editor.scene(), editor.selection(), std::move(container), editor.enteredGroup());
    commitAndType(parts, Commands::tr("Wrap in Container"), std::move(change), id);
}

template <Direction direction>
void layOutTowards(WindowParts& parts)
{
    layOutDrawing(parts, direction);
}

constexpr Command::Test selectsTwo = selectsAtLeast<2>;
constexpr Command::Test selectsThree = selectsAtLeast<3>;

constexpr auto arrangeTable = std::to_array<Command>({
    {"group", QT_TRANSLATE_NOOP("Commands", "&Group"), "Ctrl+G", selectsTwo,
     [](const Editor& editor) { return group(editor.scene(), editor.selection(), editor.enteredGroup()); }},
    {"ungroup", QT_TRANSLATE_NOOP("Commands", "&Ungroup"), "Ctrl+Shift+G", selectsGroup,
     [](const Editor& editor) { return ungroup(editor.scene(), editor.selection(), editor.enteredGroup()); }},
    {"wrap", QT_TRANSLATE_NOOP("Commands", "Wrap in &Container"), "Ctrl+Alt+G", hasSelection, wrapSelection, nullptr,
     "frame enclose section"},
    {"connect", QT_TRANSLATE_NOOP("Commands", "Co&nnect…"), "J", canConnect, connectSelection, nullptr,
     "link arrow join"},
    {"lock", QT_TRANSLATE_NOOP("Commands", "&Lock"), "Ctrl+L", selectsAny<hasLock<false>>, withLock<true>},
    {"unlock", QT_TRANSLATE_NOOP("Commands", "U&nlock"), "Ctrl+Shift+L", selectsAny<hasLock<true>>, withLock<false>},

    {"to-front", QT_TRANSLATE_NOOP("Commands", "Bring to &Front"), "Ctrl+Shift+]; Ctrl+Shift+F", hasSelection,
     restacked<Restack::ToFront>},
    {"forward", QT_TRANSLATE_NOOP("Commands", "Bring For&ward"), "Ctrl+]", hasSelection, restacked<Restack::Forward>},
    {"backward", QT_TRANSLATE_NOOP("Commands", "Send Bac&kward"), "Ctrl+[", hasSelection, restacked<Restack::Backward>},
    {"to-back", QT_TRANSLATE_NOOP("Commands", "Send to &Back"), "Ctrl+Shift+[; Ctrl+Shift+B", hasSelection,
     restacked<Restack::ToBack>},

    {"lay-out", QT_TRANSLATE_NOOP("Commands", "Lay Out as It &Runs"), "Shift+L", pageHasElements,
     [](WindowParts& parts) { layOutDrawing(parts, directionOf(parts.editor.page())); }, nullptr, "automatic layout"},
    {"lay-out-down", QT_TRANSLATE_NOOP("Commands", "Lay Out &Down"), "", pageHasElements,
     layOutTowards<Direction::Down>, nullptr, "automatic layout tree vertical"},
    {"lay-out-right", QT_TRANSLATE_NOOP("Commands", "Lay Out R&ight"), "", pageHasElements,
     layOutTowards<Direction::Right>, nullptr, "automatic layout tree horizontal"},
    {"lay-out-up", QT_TRANSLATE_NOOP("Commands", "Lay Out &Up"), "", pageHasElements, layOutTowards<Direction::Up>,
     nullptr, "automatic layout"},
    {"lay-out-left", QT_TRANSLATE_NOOP("Commands", "Lay Out &Left"), "", pageHasElements,
     layOutTowards<Direction::Left>, nullptr, "automatic layout"},
    {"tidy-up", QT_TRANSLATE_NOOP("Commands", "Ti&dy Up"), "Shift+T", pageHasElements, tidyUpDrawing, nullptr,
     "clean neat straighten align overlap"},

    {"align-left", QT_TRANSLATE_NOOP("Commands", "Align &Left"), "", selectsTwo, aligned<Across, 0>},
    {"align-center", QT_TRANSLATE_NOOP("Commands", "Align &Centres"), "", selectsTwo, aligned<Across, 50>},
    {"align-right", QT_TRANSLATE_NOOP("Commands", "Align &Right"), "", selectsTwo, aligned<Across, 100>},
    {"align-top", QT_TRANSLATE_NOOP("Commands", "Align &Top"), "", selectsTwo, aligned<Down, 0>},
    {"align-middle", QT_TRANSLATE_NOOP("Commands", "Align &Middles"), "", selectsTwo, aligned<Down, 50>},
    {"align-bottom", QT_TRANSLATE_NOOP("Commands", "Align &Bottom"), "", selectsTwo, aligned<Down, 100>},
    {"distribute-across", QT_TRANSLATE_NOOP("Commands", "Distribute &Horizontally"), "", selectsThree,
     distributed<Across>},
    {"distribute-down", QT_TRANSLATE_NOOP("Commands", "Distribute &Vertically"), "", selectsThree, distributed<Down>},
    {"same-width", QT_TRANSLATE_NOOP("Commands", "Same &Width"), "", selectsTwo, sized<Across>},
    {"same-height", QT_TRANSLATE_NOOP("Commands", "Same H&eight"), "", selectsTwo, sized<Down>},
    {"same-size", QT_TRANSLATE_NOOP("Commands", "Same &Size"), "", selectsTwo, sized<Across, Down>},

    {"flip-across", QT_TRANSLATE_NOOP("Commands", "Flip &Horizontally"), "Shift+H", hasSelection, flipped<Across>},
    {"flip-down", QT_TRANSLATE_NOOP("Commands", "Flip &Vertically"), "Shift+V", hasSelection, flipped<Down>},
    {"turn-right", QT_TRANSLATE_NOOP("Commands", "Rotate &Right"), "Ctrl+R", hasSelection, turned<90>},
    {"turn-left", QT_TRANSLATE_NOOP("Commands", "Rotate Lef&t"), "Ctrl+Shift+R", hasSelection, turned<-90>},
});

} // namespace

std::span<const Command> arrangeCommands()
{
    return arrangeTable;
}

} // namespace nearside
