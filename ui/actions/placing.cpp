#include "ui/actions/placing.h"

#include "core/edit/manipulation.h"
#include "core/placing/lay_out.h"
#include "core/placing/tidy_up.h"
#include "ui/actions/command.h"

namespace nearside {
namespace {

struct Placing {
    QString name;
    QString whileBusy;
    QString ifUnchanged;
    bool reveals = false;
    std::function<Change(const Scene&, const Selection&)> place;
};

void commitPlacing(WindowParts& parts, const Placing& placing, const Page& from, Change change)
{
    Editor& editor = parts.editor;
    editor.settle();
    if (editor.page() != from) {
        emit editor.refused(Commands::tr("The drawing changed meanwhile, so it was left as it is."));
    } else if (change.empty()) {
        emit editor.refused(placing.ifUnchanged);
    } else {
        std::vector<Id> placed;
        std::ranges::transform(change.elements, std::back_inserter(placed), &Edit<Element>::id);
        editor.commit(placing.name, std::move(change));
        if (placing.reveals)
            parts.canvas.revealWhole(boxOf(editor.scene(), selectionOf(editor.page(), placed)));
    }
}

/// The editor's scene belongs to the window's thread, so the job builds its own from a snapshot of the page.
void startPlacing(WindowParts& parts, const Placing& placing)
{
    const auto job = [&parts, placing, page = parts.editor.page(), selection = parts.editor.selection()] {
        const auto change = std::make_shared<Change>(placing.place(Scene(page, Pace::Brisk), selection));
        return Worker::Sequel([=, &parts] { commitPlacing(parts, placing, page, std::move(*change)); });
    };
    parts.session.work(placing.whileBusy, job);
}

bool hasConnectedShapes(const Editor& editor)
{
    const Scene& scene = editor.scene();
    const Selection chosen = withContents(scene, editor.selection());
    const auto isChosen = [&](const std::optional<Glue>& end) {
        const std::optional<Slot> slot = end ? scene.page().elements.slotOf(end->element) : std::nullopt;
        return slot && scene[*slot].frame() && (chosen.empty() || includes(chosen, *slot));
    };
    return std::ranges::any_of(scene.page().elements.all(), [&](const Element& element) {
        return element.as<LineBody>() && std::ranges::all_of(element.as<LineBody>()->references(), isChosen);
    });
}

} // namespace

void layOutDrawing(WindowParts& parts, Direction direction)
{
    const QString ifUnchanged =
        hasConnectedShapes(parts.editor) ? Commands::tr("It is laid out that way already, or locked.")
        : hasSelection(parts)
            ? Commands::tr("There is nothing to lay out. Select connected shapes, or nothing for the whole page.")
            : Commands::tr("There is nothing to lay out, since no shapes are connected.");
    startPlacing(parts,
                 {Commands::tr("Lay Out"), Commands::tr("Laying out…"), ifUnchanged, true,
                  [=](const Scene& scene, const Selection& chosen) { return layOut(scene, chosen, direction); }});
}

void tidyUpDrawing(WindowParts& parts)
{
    const auto place = [entered = parts.editor.enteredGroup()](const Scene& scene, const Selection& chosen) {
        return tidyUp(scene, chosen, entered);
    };
    const QString ifUnchanged =
        hasSelection(parts)
            ? Commands::tr("There is nothing to tidy in the selection. Select nothing to tidy the whole page.")
            : Commands::tr("There is nothing to tidy.");
    startPlacing(parts, {Commands::tr("Tidy Up"), Commands::tr("Tidying up…"), ifUnchanged, false, place});
}

} // namespace nearside
