#include "ui/geometry_pane/construction_view.h"

#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace nearside {
namespace {

constexpr int tickWidth = 22;
constexpr int rowPadding = 6;
constexpr auto exampleStatements = "A = (0, 0)\nB = (6, 0)\nM = Midpoint(A, B)\nCircle(M, A)\n\nAxes()\nf(x) = x² - 2";

/// Gives the value up to half of the row, and cuts the statement short to suit.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = option.rect.adjusted(tickWidth, 0, -rowPadding, 0);
        const QFontMetrics& metrics = option.fontMetrics;
        const QString value =
            metrics.elidedText(index.data(ConstructionList::valueRole).toString(), Qt::ElideRight, room.width() / 2);
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        row.text =
            metrics.elidedText(row.text, Qt::ElideRight, room.width() - metrics.horizontalAdvance(value) - rowPadding);
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, value);
    }
};

/// A range for each run of `rows`, which are sorted.
QItemSelection rangesOf(const std::vector<int>& rows, const ConstructionList& list)
{
    QItemSelection ranges;
    for (std::size_t first = 0, next = 1; first < rows.size(); ++next)
        if (next == rows.size() || rows[next] != rows[next - 1] + 1)
            ranges.select(list.index(rows[std::exchange(first, next)]), list.index(rows[next - 1]));
    return ranges;
}

} // namespace

ConstructionView::ConstructionView(Editor& editor, ConstructionList& list) : editor_(editor), list_(list)
{
    setObjectName("constructionList");
    setAccessibleName(tr("Constructions"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new RowPainter(this));
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(controlSide);
    QTableView::setModel(&list);
    keepControlKeys(this);

    // The keyboard keeps its place when rows come or go.
    connect(&list, &QAbstractItemModel::modelReset, this, [this] {
        const QModelIndex current = list_.index(std::min(lastCurrentRow_, list_.rowCount() - 1));
        const QSignalBlocker quiet(selectionModel());
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { lastCurrentRow_ = std::max(current.row(), 0); });
    connect(&editor, &Editor::updated, this, &ConstructionView::showSelection);
    connect(&editor, &Editor::damaged, viewport(), qOverload<>(&QWidget::update));
}

void ConstructionView::showSelection()
{
    viewport()->update();
    if (isBusy_ || list_.rowCount() == 0)
        return;
    const QScopedValueRollback busy(isBusy_, true);
    std::vector<int> rows;
    for (const Slot slot : editor_.selection())
        if (const std::optional<int> row = list_.rowOf(editor_.scene()[slot]))
            rows.push_back(*row);
    std::ranges::sort(rows);
    // Qt would compare each old range with each new one.
    selectionModel()->clearSelection();
    selectionModel()->select(rangesOf(rows, list_), QItemSelectionModel::Select);
    if (rows.empty() || (hasFocus() && !std::ranges::binary_search(rows, currentIndex().row())))
        return;
    if (!std::ranges::binary_search(rows, currentIndex().row()))
        selectionModel()->setCurrentIndex(list_.index(rows.back()), QItemSelectionModel::NoUpdate);
    updateGeometries();
    scrollTo(currentIndex());
}

void ConstructionView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (isBusy_)
        return;
    const QScopedValueRollback busy(isBusy_, true);
    editor_.settle();
    std::vector<Slot> chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            if (const std::optional<Slot> slot = list_.slotAt(row))
                chosen.push_back(*slot);
    if (chosen.size() == 1)
        editor_.selectWithin(chosen.front());
    else
        editor_.select(std::move(chosen));
}

bool ConstructionView::isOnTick(QPoint place) const
{
    return place.x() < tickWidth;
}

/// A click on a tick leaves the selection as it is.
QItemSelectionModel::SelectionFlags ConstructionView::selectionCommand(const QModelIndex& index,
                                                                       const QEvent* event) const
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    return mouse && isOnTick(mouse->pos()) ? QItemSelectionModel::NoUpdate : QTableView::selectionCommand(index, event);
}

void ConstructionView::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if ((key == Qt::Key_Return || key == Qt::Key_F2) && currentIndex().isValid())
        emit editAsked(currentIndex().row());
    else if (key == Qt::Key_Escape)
        event->ignore();
    else
        QTableView::keyPressEvent(event);
}

void ConstructionView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos());
        index.isValid() && event->button() == Qt::LeftButton && !isOnTick(event->pos()))
        emit editAsked(index.row());
    else
        mousePressEvent(event);
}

void ConstructionView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (list_.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::TextWordWrap,
                     tr("What you construct is listed here. Use the tools, or type below. For example:") + "\n\n" +
                         exampleStatements);
}

} // namespace nearside
