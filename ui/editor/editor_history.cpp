#include "ui/editor/editor.h"

// From one state of the document to another: opening, reloading, undoing and redoing.
namespace nearside {

void Editor::open(Document document, std::optional<Scene> firstPage)
{
    settle();
    history_ = {};
    savedState_ = history_.state();
    Scene shown = firstPage ? std::move(*firstPage) : Scene(document.pages.front());
    setDocument(std::move(document), std::move(shown));
    emit opened();
    emit pageShown();
    setSelection({});
}

void Editor::reload(Document document, Scene shown)
{
    settle();
    history_.push({.name = tr("Reload").toStdString(),
                   .shownBefore = page().id,
                   .reload = History::Reload{document_, document, shown.page().id}});
    savedState_ = history_.state();
    showVersion(std::move(document), std::move(shown));
}

void Editor::returnToVersion(const Document& document, const Id& shown)
{
    showVersion(document, Scene(document.pages[*document.indexOf(shown)], Pace::Brisk));
    catchingUp_.start();
}

void Editor::showVersion(Document document, Scene shown)
{
    const std::vector<Id> selected = idsOf(page(), selection_);
    setDocument(std::move(document), std::move(shown));
    emit replaced();
    emit pageShown();
    select(selectionOf(page(), selected));
}

void Editor::setDocument(Document document, Scene shown)
{
    document_ = std::move(document);
    scene_ = std::move(shown);
    preview_ = {};
    destination_ = {};
    selection_.clear();
    selectionFrame_.reset();
}

void Editor::undo()
{
    const bool wasInMidGesture = !preview_.empty();
    const History::State stateBefore = history_.state();
    settle();
    if (!history_.nextUndo() || (wasInMidGesture && history_.state() == stateBefore))
        return;
    const History::Step& step = history_.undo();
    if (step.reload)
        returnToVersion(step.reload->before, step.shownBefore);
    else
        applyStep(step, Direction::Backwards);
}

void Editor::redo()
{
    settle();
    if (!history_.nextRedo())
        return;
    const History::Step& step = history_.redo();
    if (step.reload)
        returnToVersion(step.reload->after, step.reload->shownAfter);
    else
        applyStep(step, Direction::Forwards);
}

void Editor::setSavedState(std::optional<History::State> state)
{
    savedState_ = state;
    extensible_ = false;
    emit updated();
}

} // namespace nearside
