#include "ui/panes/layers_pane.h"

#include "core/base/limits.h"
#include "core/edit/pages.h"
#include "ui/panes/fresh_name.h"
#include "ui/style/icons.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QTableWidget>
#include <QToolButton>

namespace nearside {
namespace {

enum LayerColumn : std::uint8_t { LayerName, LayerShown, LayerLocked, LayerColumnCount };

QString layerTitle(const Layer& layer)
{
    QString name = QString::fromStdString(layer.name).simplified();
    if (!name.isEmpty())
        return name;
    return layer.id.empty() ? LayersPane::tr("Base") : LayersPane::tr("Unnamed");
}

/// For the usual state of a layer, so that a hidden or a locked one stands out.
QIcon faintIcon(const QString& name)
{
    return drawnIcon({20, 20}, [plain = icon(name)](QPainter& painter, const QColor& /*ink*/) {
        painter.setOpacity(0.45);
        plain.paint(&painter, painter.window());
    });
}

} // namespace

LayersPane::LayersPane(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), table_(new QTableWidget(0, LayerColumnCount)),
      name_(new NameField(tr("Layer name"), this))
{
    setUpTable();
    setFocusProxy(table_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addLayout(makeButtons());
    column->addWidget(table_);

    connect(name_, &NameField::edited, this, [this](const std::string& name) {
        editLayers(tr("Rename Layer"), [&](std::vector<Layer>& all) { all[activeIndex()].name = name; });
    });
    connect(&editor, &Editor::aboutToAct, name_, &NameField::finishTyping);
    connect(&editor, &Editor::updated, this, &LayersPane::refresh);
    refresh();
}

void LayersPane::setUpTable()
{
    table_->setAccessibleName(tr("Layers"));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setIconSize({20, 20});
    table_->setEditTriggers(QTableWidget::NoEditTriggers);
    table_->setSelectionBehavior(QTableWidget::SelectRows);
    table_->setSelectionMode(QTableWidget::SingleSelection);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->setFocusPolicy(Qt::TabFocus);
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(28);
        header->setDefaultSectionSize(28);
    }
    table_->horizontalHeader()->setSectionResizeMode(LayerName, QHeaderView::Stretch);
    table_->viewport()->setAutoFillBackground(false);
    table_->viewport()->installEventFilter(this);
    table_->installEventFilter(this);
    keepControlKeys(table_);

    connect(table_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row < 0)
            return;
        const Id layer = layers()[indexOfRow(row)].id;
        editor_.settle();
        editor_.setActiveLayer(layer);
    });
    connect(table_, &QTableWidget::cellDoubleClicked, this, &LayersPane::renameLayer);
}

QBoxLayout* LayersPane::makeButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const char* iconName, const QString& title, auto perform, std::function<bool()> enabled) {
        auto* action = new QAction(icon(iconName), title, this);
        connect(action, &QAction::triggered, this, [this, perform, title] {
            editor_.settle();
            perform(title);
        });
        QToolButton* button = iconButton({}, title);
        button->setDefaultAction(action);
        row->addWidget(button);
        table_->addAction(action);
        commands_.emplace_back(action, std::move(enabled));
    };
    const auto active = [this] { return layers()[activeIndex()]; };
    const auto takesSelection = [this, active] {
        const auto isElsewhere = [&, layer = active().id](Slot slot) {
            return editor_.scene()[slot].extras->layer != layer;
        };
        return layers().size() > 1 && std::ranges::any_of(editor_.selection(), isElsewhere);
    };
    add(
        "add", tr("New Layer"), [this](const QString&) { addLayer(); },
        [this] { return layers().size() < limits::layers; });
    add("pen", tr("Rename Layer"), [this](const QString&) { renameLayer(); }, [] { return true; });
    add(
        "up", tr("Raise Layer"), [this](const QString&) { shiftLayer(1); },
        [this] { return activeIndex() + 1 < layers().size(); });
    add("down", tr("Lower Layer"), [this](const QString&) { shiftLayer(-1); }, [this] { return activeIndex() > 0; });
    add(
        "to-layer", tr("Move Selection to This Layer"),
        [this, active](const QString& title) {
            editor_.commit(title, moveToLayer(editor_.scene(), editor_.selection(), active().id));
        },
        takesSelection);
    row->addStretch();
    add(
        "delete", tr("Remove Layer, Keep Its Contents"),
        [this, active](const QString&) {
            editor_.commit(tr("Remove Layer"), removeLayer(editor_.page(), active().id));
        },
        [active] { return !active().id.empty(); });
    return row;
}

std::size_t LayersPane::activeIndex() const
{
    return std::ranges::find(layers(), editor_.destination().layer, &Layer::id) - layers().begin();
}

void LayersPane::editLayers(const QString& name, const std::function<void(std::vector<Layer>&)>& edit)
{
    editor_.settle();
    editor_.commit(name, editHeader(editor_.page(), [&](PageHeader& header) { edit(header.layers); }));
}

void LayersPane::addLayer()
{
    const auto numbered = [](std::size_t number) { return tr("Layer %1").arg(number); };
    const Layer layer{randomId(),
                      freshName(numbered, layers().size() + 1, layers() | std::views::transform(&Layer::name))};
    editLayers(tr("New Layer"), [&](std::vector<Layer>& all) { all.insert(all.begin() + activeIndex() + 1, layer); });
    editor_.setActiveLayer(layer.id);
}

void LayersPane::renameLayer()
{
    const QTableWidgetItem* item = table_->item(table_->currentRow(), LayerName);
    table_->scrollToItem(item);
    name_->open(table_->visualItemRect(item).translated(table_->viewport()->mapTo(this, QPoint())), item->text());
}

void LayersPane::shiftLayer(int step)
{
    editLayers(step > 0 ? tr("Raise Layer") : tr("Lower Layer"),
               [&](std::vector<Layer>& all) { std::swap(all[activeIndex()], all[activeIndex() + step]); });
}

/// A whole drag is one step to undo.
void LayersPane::dragLayerTo(int y)
{
    const int row = table_->rowAt(std::clamp(y, 0, table_->viewport()->height() - 1));
    const std::size_t from = activeIndex();
    const std::size_t to = row < 0 ? 0 : indexOfRow(row);
    if (to == from)
        return;
    editor_.settle();
    Change change = editHeader(editor_.page(), [&](PageHeader& header) {
        header.layers.erase(header.layers.begin() + from);
        header.layers.insert(header.layers.begin() + to, layers()[from]);
    });
    if (std::exchange(drag_, Drag::Moved) == Drag::Moved)
        editor_.commitMore(tr("Move Layer"), std::move(change));
    else
        editor_.commit(tr("Move Layer"), std::move(change));
}

void LayersPane::toggleCell(int row, int column)
{
    const std::size_t index = indexOfRow(row);
    const Layer& layer = layers()[index];
    const QString showing = layer.visible ? tr("Hide Layer") : tr("Show Layer");
    const QString locking = layer.locked ? tr("Unlock Layer") : tr("Lock Layer");
    editLayers(column == LayerLocked ? locking : showing, [&](std::vector<Layer>& all) {
        bool& flag = column == LayerLocked ? all[index].locked : all[index].visible;
        flag = !flag;
    });
}

void LayersPane::refresh()
{
    const QSignalBlocker quiet(table_);
    if (shown_ != layers()) {
        const std::vector<Layer> before = std::exchange(shown_, layers());
        table_->setRowCount(static_cast<int>(shown_.size()));
        for (int row = 0; row < table_->rowCount(); ++row)
            if (const std::size_t index = indexOfRow(row);
                before.size() != shown_.size() || before[index] != shown_[index])
                showLayer(row, shown_[index]);
    }
    const int activeRow = static_cast<int>(layers().size() - 1 - activeIndex());
    if (table_->currentRow() != activeRow || !table_->selectionModel()->isRowSelected(activeRow))
        table_->setCurrentCell(activeRow, std::max(table_->currentColumn(), 0),
                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    for (const auto& [action, enabled] : commands_)
        action->setEnabled(enabled());
}

void LayersPane::showLayer(int row, const Layer& layer)
{
    const auto cell = [&](int column, const QString& meaning) {
        if (!table_->item(row, column))
            table_->setItem(row, column, new QTableWidgetItem);
        QTableWidgetItem* item = table_->item(row, column);
        item->setData(Qt::AccessibleTextRole, meaning);
        item->setToolTip(plainToolTip(meaning));
        return item;
    };
    cell(LayerName, layerTitle(layer))->setText(layerTitle(layer));
    cell(LayerShown, layer.visible ? tr("Shown") : tr("Hidden"))
        ->setIcon(layer.visible ? faintIcon("shown") : icon("hidden"));
    cell(LayerLocked, layer.locked ? tr("Locked") : tr("Not locked"))
        ->setIcon(layer.locked ? icon("lock") : faintIcon("unlock"));
}

/// A click on an eye or a lock leaves the active layer as it is.
bool LayersPane::takesMouse(const QMouseEvent& mouse)
{
    if (mouse.type() == QEvent::MouseButtonRelease)
        return std::exchange(drag_, Drag::None) == Drag::Moved;
    const bool isLeft = mouse.buttons().testFlag(Qt::LeftButton);
    if (mouse.type() == QEvent::MouseMove) {
        if (isLeft && drag_ != Drag::None)
            dragLayerTo(mouse.pos().y());
        return isLeft;
    }
    const QModelIndex cell = table_->indexAt(mouse.pos());
    drag_ = cell.column() == LayerName ? Drag::Held : Drag::None;
    const bool toggles = isLeft && cell.column() > LayerName;
    if (toggles)
        toggleCell(cell.row(), cell.column());
    return toggles || !cell.isValid();
}

bool LayersPane::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event))
        return watched == table_->viewport() && takesMouse(*mouse);
    const int key = pressedKey(*event);
    if (key == Qt::Key_F2 || (key == Qt::Key_Return && table_->currentColumn() == LayerName))
        renameLayer();
    else if (key == Qt::Key_Space || key == Qt::Key_Return)
        toggleCell(table_->currentRow(), table_->currentColumn());
    else
        return false;
    return true;
}

} // namespace nearside
