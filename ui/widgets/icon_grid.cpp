#include "ui/widgets/icon_grid.h"

#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace nearside {
namespace {

constexpr int iconKeyRole = Qt::UserRole;
constexpr int iconMarkedRole = Qt::UserRole + 1;

class IconCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return static_cast<const QListView*>(parent())->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QStyle* style = option.widget->style();
        QStyleOptionViewItem cell = option;
        cell.state.setFlag(QStyle::State_Selected, index.data(iconMarkedRole).toBool());
        style->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, option.widget);
        const QRect box = QStyle::alignedRect(option.direction, Qt::AlignCenter, option.decorationSize, option.rect);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, box);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            QStyleOptionFocusRect ring;
            ring.initFrom(option.widget);
            ring.rect = option.rect;
            ring.state |= QStyle::State_KeyboardFocusChange;
            style->drawPrimitive(QStyle::PE_FrameFocusRect, &ring, painter, option.widget);
        }
    }
};

} // namespace

IconGrid::IconGrid(const QString& name, QSize iconSize, QSize cell) : cell_(cell)
{
    setAccessibleName(name);
    setItemDelegate(new IconCellDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize(iconSize);
    setGridSize(cell);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    keepControlKeys(this);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit chosen(item->data(iconKeyRole).toString()); });
}

void IconGrid::add(const QString& key, const QIcon& icon, const QString& title)
{
    auto* item = new QListWidgetItem(icon, title, this);
    item->setData(iconKeyRole, key);
    item->setToolTip(title);
}

QStringList IconGrid::filter(const std::function<bool(const QString&)>& passes)
{
    QStringList shown;
    for (int row = 0; row < count(); ++row) {
        const QString key = item(row)->data(iconKeyRole).toString();
        setRowHidden(row, !passes(key));
        if (isRowHidden(row))
            continue;
        if (shown.isEmpty())
            setCurrentRow(row);
        shown << key;
    }
    updateGeometry();
    return shown;
}

void IconGrid::mark(const QString& key)
{
    for (int row = 0; row < count(); ++row) {
        const bool marked = item(row)->data(iconKeyRole) == key;
        item(row)->setData(iconMarkedRole, marked);
        if (marked)
            setCurrentRow(row);
    }
}

/// A list view wraps a row that would reach its very last pixel.
int IconGrid::columnsIn(int width) const
{
    return std::max(std::min((width - 1) / cell_.width(), count()), 1);
}

int IconGrid::heightForWidth(int width) const
{
    int shown = 0;
    for (int row = 0; row < count(); ++row)
        shown += isRowHidden(row) ? 0 : 1;
    return (shown + columnsIn(width) - 1) / columnsIn(width) * cell_.height();
}

void IconGrid::resizeEvent(QResizeEvent* event)
{
    setGridSize({std::max((width() - 1) / columnsIn(width()), 1), cell_.height()});
    QListWidget::resizeEvent(event);
}

void IconGrid::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if ((key == Qt::Key_Return || key == Qt::Key_Space) && currentItem()) {
        emit chosen(currentItem()->data(iconKeyRole).toString());
        return;
    }
    const int before = currentRow();
    QListWidget::keyPressEvent(event);
    if (currentRow() != before) {
        emit reached(visualItemRect(currentItem()));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        event->accept();
        focusNextPrevChild(key == Qt::Key_Down);
    }
}

void IconGrid::mousePressEvent(QMouseEvent* event)
{
    pressedAt_ = event->pos();
    QListWidget::mousePressEvent(event);
}

void IconGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return QListWidget::mouseMoveEvent(event);
    if (!pressedAt_ || (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())
        return;
    if (const QListWidgetItem* item = itemAt(*std::exchange(pressedAt_, {})))
        emit dragStarted(item->data(iconKeyRole).toString(), item->icon());
}

} // namespace nearside
