#include "ui/editor/editor.h"

#include "core/base/limits.h"
#include "core/document/coordinates.h"
#include "core/document/validity.h"
#include "core/edit/containers.h"
#include "core/edit/upkeep.h"

#include <QScopeGuard>

#include <numeric>

namespace nearside {
namespace {

bool isOutOfReach(const Layer& layer)
{
    return layer.locked || !layer.visible;
}

/// Null if the page is removed, or not changed.
const Change* changeToLastingPage(const ChangeList& changes, const Id& page)
{
    const Change* change = changes.find(page);
    return change && !removesPage(*change) ? change : nullptr;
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

void Editor::commit(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select)
{
    record(name, std::move(changes), select, false);
}

void Editor::commitMore(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select)
{
    record(name, std::move(changes), select, true);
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
        pens_.learnFrom(scene_[slot], page());
}

void Editor::record(const QString& name, ChangeList changes, const std::optional<std::vector<Id>>& select, bool more)
{
    if (changes.empty() || !accepts(changes)) {
        dropPreview();
        return;
    }
    if (Change* inView = changes.find(page().id)) {
        const Page& committed = document_.pages[pageIndex()];
        addUpkeep(*inView, committed, scene_);
        // Not in a preview, or containers would swell and push their neighbours as a drag passed over them.
        if (growContainers(*inView, committed, scene_))
            addUpkeep(*inView, committed, scene_);
    }
    History::Step step{name.toStdString(), std::move(changes), idsOf(page(), selection_), {}, page().id};
    step.selectedAfter = select.value_or(step.selectedBefore);
    bool stepRemains = true;
    if (more && extensible_ && history_.nextUndo()->name == step.name) {
        stepRemains = history_.extend(step);
        applyStep(step, Direction::Forwards);
    } else {
        history_.push(std::move(step));
        applyStep(*history_.nextUndo(), Direction::Forwards);
    }
    extensible_ = stepRemains;
}

bool Editor::accepts(const ChangeList& changes)
{
    const QString objection = objectionTo(changes);
    if (!objection.isEmpty())
        emit refused(objection);
    return objection.isEmpty();
}

QString Editor::objectionTo(const Change& change) const
{
    for (const auto& [before, after] : change.elements) {
        if (after && after->isCompound() && !isWithinLimits(*after) && fitsInFile(*after->frame()))
            return tr("A table can have at most %L1 columns and %L2 cells, and a sequence %L3 participants.")
                .arg(limits::tableColumns)
                .arg(limits::parts)
                .arg(limits::participants);
        if (after && !isWithinLimits(*after))
            return tr("That would lie beyond the edge of the page, a billion units out.");
        if (!before && change.page == page().id && isOutOfReach(page().layerOf(*after)))
            return tr("The active layer is locked or hidden. Choose another in the Layers pane.");
    }
    return {};
}

QString Editor::objectionTo(const ChangeList& changes) const
{
    for (const Change& change : changes)
        if (QString objection = objectionTo(change); !objection.isEmpty())
            return objection;
    const std::size_t pages =
        document_.pages.size() + std::ranges::count_if(changes, addsPage) - std::ranges::count_if(changes, removesPage);
    if (pages == 0)
        return tr("A diagram needs at least one page.");
    if (pages > limits::pages)
        return tr("A diagram can have at most %L1 pages.").arg(limits::pages);
    return {};
}

void Editor::applyStep(const History::Step& step, Direction direction)
{
    const bool forwards = direction == Direction::Forwards;
    ChangeList inverse;
    if (!forwards) {
        inverse = step.changes;
        inverse.invert();
    }
    const ChangeList& changes = forwards ? step.changes : inverse;
    const std::size_t shown = pageIndex();
    if (const Change* inView = changeToLastingPage(changes, page().id)) {
        selection_.clear();
        const std::vector<Rect> areas = commitToScene(*inView, document_.pages[shown]);
        document_.apply(changes, inView->page);
        noteDamage(areas);
    } else {
        document_.apply(changes);
        const Id next = pageToShow(changes, step.shownBefore, direction);
        loadScene(document_.indexOf(next).value_or(std::min(shown, document_.pages.size() - 1)));
    }
    if (std::ranges::count(page().header.layers, destination_.layer, &Layer::id) == 0)
        destination_.layer.clear();
    emit changed(changes);
    select(selectionOf(page(), forwards ? step.selectedAfter : step.selectedBefore));
}

/// For when the page in view has gone, or has none of the changes. The page that this names may have gone too.
Id Editor::pageToShow(const ChangeList& changes, const Id& shownBefore, Direction direction) const
{
    if (changeToLastingPage(changes, shownBefore))
        return shownBefore;
    if (!removesPage(changes.front()))
        return changes.front().page;
    return direction == Direction::Backwards ? shownBefore : page().id;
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
    if (all.size() > elements.size()) // Checking each slot is slow, so skip it if none is vacant.
        std::erase_if(all, [&](Slot slot) { return !elements.holds(slot); });
    select(std::move(all));
}

bool Editor::selectNext(bool forwards)
{
    std::vector<Slot> stack = page().backToFront();
    std::erase_if(stack, [&](Slot slot) {
        const bool isUnseen = scene_[slot].kind() == Kind::Construction && scene_.reach(slot).empty();
        return isOutOfReach(page().layerOf(scene_[slot])) || (isUnseen && !includes(selection_, slot));
    });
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

std::optional<PartSelection> Editor::selectedParts() const
{
    // An undo may have taken them away.
    const bool exist = selectedParts_ && selected() && selected()->isCompound() &&
                       std::max(selectedParts_->anchor, selectedParts_->cursor) < selected()->labelCount();
    return exist ? selectedParts_ : std::nullopt;
}

void Editor::selectParts(std::optional<PartSelection> parts)
{
    if (!selected() || parts == selectedParts_)
        return;
    selectedParts_ = parts;
    ownerOfParts_ = selected()->id;
    extensible_ = false;
    emit updated();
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
    if (!selected() || selected()->id != ownerOfParts_)
        selectedParts_.reset();
    selectionFrame_.reset();
    extensible_ = false;
    emit updated();
}

} // namespace nearside
