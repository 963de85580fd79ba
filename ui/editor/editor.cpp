#include "ui/editor/editor.h"

#include "core/document/validity.h"
#include "core/edit/upkeep.h"

#include <QScopeGuard>

#include <numeric>

namespace nearside {
namespace {

bool isOutOfReach(const Layer& layer)
{
    return layer.locked || !layer.visible;
}

} // namespace

Editor::Editor(QObject* parent) : QObject(parent), document_(Document::blank()), scene_(document_.pages.front())
{
    catchingUp_.setSingleShot(true);
    connect(&catchingUp_, &QTimer::timeout, this, &Editor::catchUp);
}

void Editor::showPage(std::size_t index)
{
    settle();
    if (index == pageIndex())
        return;
    loadScene(index);
    setSelection({});
}

void Editor::loadScene(std::size_t index)
{
    scene_ = Scene(document_.pages[index], Pace::Brisk);
    catchingUp_.start();
    preview_ = {};
    destination_ = {};
    selection_.clear();
    emit pageShown();
}

void Editor::preview(Change change)
{
    if (!objectionTo(change).isEmpty())
        return;
    addUpkeep(change, document_.pages[pageIndex()], scene_);
    const std::vector<Rect> areas = replacePreview(change);
    preview_ = std::move(change);
    noteDamage(areas);
}

std::vector<Rect> Editor::replacePreview(const Change& change)
{
    Change step = std::exchange(preview_, {});
    const bool wasShowing = !step.empty();
    if (wasShowing) {
        step.invert();
        step.append(change);
    }
    return scene_.apply(wasShowing ? step : change, Pace::Brisk);
}

void Editor::noteDamage(const std::vector<Rect>& areas)
{
    if (scene_.lags())
        catchingUp_.start();
    selectionFrame_.reset();
    emit damaged(areas);
}

/// To repaint after each step would take longer than the steps do.
void Editor::catchUp()
{
    std::ranges::copy(scene_.catchUp(), std::back_inserter(lateDamage_));
    if (scene_.lags() && !nextLateRepaint_.hasExpired()) {
        catchingUp_.start();
        return;
    }
    nextLateRepaint_.setRemainingTime(std::chrono::milliseconds(300));
    noteDamage(std::exchange(lateDamage_, {}));
}

void Editor::setDraft(Change change)
{
    if (!objectionTo(change).isEmpty() || (change.empty() && draft_.empty()))
        return;
    if (!change.empty())
        addUpkeep(change, document_.pages[pageIndex()], scene_);
    draft_ = std::move(change);
    emit drafted();
}

void Editor::commit(const QString& name, Change change, const std::optional<std::vector<Id>>& select)
{
    record(name, std::move(change), select, false);
}

void Editor::commitMore(const QString& name, Change change)
{
    record(name, std::move(change), std::nullopt, true);
}

void Editor::add(const QString& name, std::vector<Element> elements)
{
    Change change = addElements(scene_, std::move(elements), destination_);
    const std::vector<Id> added = addedBy(change);
    commit(name, std::move(change), added);
}

void Editor::restyle(const QString& name, const std::function<void(Style&)>& edit, bool more)
{
    settle();
    record(name, nearside::restyle(scene_, selection_, edit), std::nullopt, more);
    constexpr int sample = 16;
    for (const Slot slot : selection_ | std::views::take(sample))
        pens_.learnFrom(scene_[slot]);
}

void Editor::record(const QString& name, Change change, const std::optional<std::vector<Id>>& select, bool more)
{
    if (change.empty() || !accepts(change)) {
        dropPreview();
        return;
    }
    addUpkeep(change, document_.pages[pageIndex()], scene_);
    History::Step step{name.toStdString(), std::move(change), idsOf(page(), selection_), {}, page().id};
    step.selectedAfter = select.value_or(step.selectedBefore);
    bool stepRemains = true;
    if (more && extensible_ && history_.nextUndo()->name == step.name) {
        stepRemains = history_.extend(step);
        applyCommitted(step.change, step.selectedAfter);
    } else {
        history_.push(std::move(step));
        applyCommitted(history_.nextUndo()->change, history_.nextUndo()->selectedAfter);
    }
    extensible_ = stepRemains;
}

bool Editor::accepts(const Change& change)
{
    const QString objection = objectionTo(change);
    if (!objection.isEmpty())
        emit refused(objection);
    return objection.isEmpty();
}

QString Editor::objectionTo(const Change& change) const
{
    for (const auto& [before, after] : change.elements) {
        if (after && !isWithinLimits(*after))
            return tr("That would lie beyond the edge of the page, a billion units out.");
        if (!before && change.page == page().id && isOutOfReach(page().layerOf(*after)))
            return tr("The active layer is locked or hidden. Choose another in the Layers pane.");
    }
    return {};
}

void Editor::applyCommitted(const Change& change, const std::vector<Id>& select, const Id& returnTo)
{
    const std::size_t shown = pageIndex();
    const bool pageGoes = change.header && !change.header->after;
    if (change.page == page().id && !pageGoes) {
        selection_.clear();
        const std::vector<Rect> areas = commitToScene(change, document_.pages[shown]);
        document_.apply({change.page, change.header});
        noteDamage(areas);
    } else {
        document_.apply(change);
        const Id& next = !pageGoes ? change.page : returnTo.empty() ? page().id : returnTo;
        loadScene(document_.indexOf(next).value_or(std::min(shown, document_.pages.size() - 1)));
    }
    if (std::ranges::count(page().header.layers, destination_.layer, &Layer::id) == 0)
        destination_.layer.clear();
    emit changed(change);
    this->select(selectionOf(page(), select));
}

/// The committed page shares the scene's storage. It lets go meanwhile, or the change would copy all that it touches.
std::vector<Rect> Editor::commitToScene(const Change& change, Page& committed)
{
    const auto shareAgain = qScopeGuard([&] { committed = page(); });
    committed.elements = {};
    return replacePreview(change);
}

const Frame& Editor::selectionFrame() const
{
    if (!selectionFrame_)
        selectionFrame_ = frameOf(scene_, selection_, enteredGroup());
    return *selectionFrame_;
}

void Editor::select(std::vector<Slot> elements)
{
    Id& entered = destination_.group;
    const auto isOutside = [&](Slot slot) {
        return std::ranges::count(page().ancestry(scene_[slot].extras->group), entered) == 0;
    };
    while (!entered.empty() && (elements.empty() || std::ranges::any_of(elements, isOutside))) {
        const Group* group = page().groups.find(entered);
        entered = group ? group->parent : Id{};
    }
    Selection selection = withGroups(scene_, std::move(elements), entered);
    if (std::ranges::any_of(page().header.layers, isOutOfReach))
        std::erase_if(selection, [&](Slot slot) { return isOutOfReach(page().layerOf(scene_[slot])); });
    setSelection(std::move(selection));
}

void Editor::selectAll()
{
    const RecordSet<Element>& elements = page().elements;
    std::vector<Slot> all(elements.slotLimit());
    std::iota(all.begin(), all.end(), 0);
    if (all.size() > elements.size()) // A look at each is most of the work.
        std::erase_if(all, [&](Slot slot) { return !elements.holds(slot); });
    select(std::move(all));
}

bool Editor::selectNext(bool forwards)
{
    std::vector<Slot> stack = page().backToFront();
    std::erase_if(stack, [&](Slot slot) { return isOutOfReach(page().layerOf(scene_[slot])); });
    std::vector<Unit> units = unitsOf(page(), stack, enteredGroup());
    if (!forwards)
        std::ranges::reverse(units);
    const auto isUnselected = [&](const Unit& unit) { return !includes(selection_, unit.members.front()); };
    const auto next = selection_.empty()
                          ? units.begin()
                          : std::find_if(std::ranges::find_if_not(units, isUnselected), units.end(), isUnselected);
    select(next == units.end() ? Selection{} : next->members);
    return next != units.end();
}

void Editor::selectWithin(Slot slot)
{
    enterGroup(scene_[slot].extras->group, {slot});
}

void Editor::enterGroup(const Id& group, std::vector<Slot> elements)
{
    destination_.group = group;
    select(std::move(elements));
}

void Editor::setActiveLayer(const Id& layer)
{
    destination_.layer = layer;
    emit updated();
}

void Editor::setSelection(Selection selection)
{
    selection_ = std::move(selection);
    selectionFrame_.reset();
    extensible_ = false;
    emit updated();
}

} // namespace nearside
