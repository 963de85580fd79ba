#include "ui/geometry_pane/construction_list.h"

#include "core/constructing/statements.h"
#include "core/plane/values.h"
#include "ui/widgets/widgets.h"

namespace nearside {
namespace {

std::optional<ConstructionList::Entry> entryOf(const Element& element)
{
    const auto* construction = element.as<ConstructionBody>();
    if (!construction)
        return std::nullopt;
    const bool isAxes =
        construction->sort == plane::Sort::Axes && !construction->definition->core().calls("NumberLine");
    return ConstructionList::Entry{element.order, element.id, construction->name, isAxes};
}

/// A drag leaves long numbers in a point's definition. Those of any other were typed, and are better shown whole.
int listedDecimalsOf(const ConstructionBody& construction)
{
    return construction.sort == plane::Sort::Point ? construction.decimals : std::max(construction.decimals, 6);
}

} // namespace

QString valueTextOf(const Scene& scene, Slot slot, const Id& axes)
{
    plane::Value value = scene.valueAt({scene[slot].id});
    if (!value.exists())
        return ConstructionList::tr("undefined");
    const bool hasCoordinates = value.sort == plane::Sort::Point || value.sort == plane::Sort::Vector;
    if (hasCoordinates && scene.page().elements.find(axes))
        if (const plane::Value own = scene.valueAt({axes}); own.as<plane::Axes>())
            value = plane::transformed(value, own.as<plane::Axes>()->placed.inverse());
    return QString::fromStdString(plane::textOf(value, scene[slot].as<ConstructionBody>()->decimals)).simplified();
}

ConstructionList::ConstructionList(const Editor& editor) : editor_(editor)
{
    connect(&editor, &Editor::pageShown, this, &ConstructionList::readPage);
    connect(&editor, &Editor::changed, this, &ConstructionList::follow);
}

void ConstructionList::setActive(bool active)
{
    if (std::exchange(isActive_, active) != active)
        readPage();
}

void ConstructionList::readPage()
{
    std::vector<Entry> entries;
    if (isActive_)
        for (const Element& element : editor_.document().pages[editor_.pageIndex()].elements.all())
            if (std::optional<Entry> entry = entryOf(element))
                entries.push_back(std::move(*entry));
    std::ranges::sort(entries);
    setEntries(std::move(entries));
}

void ConstructionList::follow(const ChangeList& changes)
{
    const Change* change = isActive_ ? changes.find(editor_.page().id) : nullptr;
    if (!change)
        return;
    std::vector<Entry> gone;
    std::vector<Entry> come;
    for (const auto& [before, after] : change->elements) {
        const std::optional<Entry> was = before ? entryOf(*before) : std::nullopt;
        const std::optional<Entry> is = after ? entryOf(*after) : std::nullopt;
        if (was && was != is)
            gone.push_back(*was);
        if (is && was != is)
            come.push_back(*is);
    }
    if (gone.empty() && come.empty())
        return;
    std::ranges::sort(gone);
    std::ranges::sort(come);
    std::vector<Entry> staying;
    std::ranges::set_difference(entries_, gone, std::back_inserter(staying));
    // A union, since a change that brought its page into view has been read with that page.
    std::vector<Entry> entries;
    std::ranges::set_union(staying, come, std::back_inserter(entries));
    setEntries(std::move(entries));
}

void ConstructionList::setEntries(std::vector<Entry> entries)
{
    beginResetModel();
    entries_ = std::move(entries);
    const auto last = std::ranges::find_if(entries_.rbegin(), entries_.rend(), &Entry::isAxes);
    lastAxes_ = last == entries_.rend() ? Id{} : last->id;
    endResetModel();
}

std::optional<Slot> ConstructionList::slotAt(int row) const
{
    const auto slot = row >= 0 && row < rowCount() ? editor_.page().elements.slotOf(entries_[row].id) : std::nullopt;
    return slot && editor_.scene()[*slot].kind() == Kind::Construction ? slot : std::nullopt;
}

std::optional<int> ConstructionList::rowOf(const Element& element) const
{
    const std::optional<Entry> entry = entryOf(element);
    const auto found = entry ? std::ranges::lower_bound(entries_, *entry) : entries_.end();
    if (found == entries_.end() || found->id != element.id)
        return std::nullopt;
    return static_cast<int>(found - entries_.begin());
}

Id ConstructionList::axes() const
{
    const Element* selected = editor_.selected();
    const auto* construction = selected ? selected->as<ConstructionBody>() : nullptr;
    return construction && construction->sort == plane::Sort::Axes ? selected->id : lastAxes_;
}

int ConstructionList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant ConstructionList::data(const QModelIndex& index, int role) const
{
    const std::optional<Slot> slot = slotAt(index.row());
    if (!slot)
        return {};
    const Scene& scene = editor_.scene();
    const ConstructionBody& construction = *scene[*slot].as<ConstructionBody>();
    const auto statement = [&] {
        if (construction.isFreePoint() && !construction.name.empty()) // It reads as the points in the axes do.
            return QString::fromStdString(construction.name) + " = " + valueTextOf(scene, *slot, axes());
        return QString::fromStdString(statementOf(scene, *slot, axes(), listedDecimalsOf(construction)));
    };
    const auto value = [&] {
        const QString text = valueTextOf(scene, *slot, axes());
        return statement().endsWith("= " + text) || construction.sort == plane::Sort::Text ? QString() : text;
    };
    switch (role) {
    case Qt::DisplayRole: return statement();
    case Qt::EditRole: return QString::fromStdString(statementOf(scene, *slot, axes()));
    case Qt::CheckStateRole: return construction.hidden ? Qt::Unchecked : Qt::Checked;
    case Qt::ToolTipRole: return plainToolTip((statement() + '\n' + value()).trimmed());
    case Qt::AccessibleDescriptionRole:
    case valueRole: return value();
    default: return {};
    }
}

Qt::ItemFlags ConstructionList::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

bool ConstructionList::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole)
        emit ticked(Id(entries_[index.row()].id), value.toInt() == Qt::Checked);
    return role == Qt::CheckStateRole;
}

} // namespace nearside
