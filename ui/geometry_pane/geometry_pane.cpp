#include "ui/geometry_pane/geometry_pane.h"

#include "ui/canvas/description.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace nearside {

GeometryPane::GeometryPane(Editor& editor, Toolbox& toolbox, Canvas& canvas)
    : editor_(editor), canvas_(canvas), input_("statement", editor, toolbox, canvas, list_),
      rowEditor_("row", editor, toolbox, canvas, list_), coordinates_(quietLabel())
{
    setMinimumWidth(220);
    setFocusProxy(&input_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&view_, 1);
    column->addWidget(&input_);
    column->addLayout(makeFoot());
    setUpInput();
    setUpRowEditor();

    view_.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view_, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { emit menuRequested(view_.viewport()->mapToGlobal(place)); });
    connect(&list_, &ConstructionList::ticked, this, &GeometryPane::setShown);
    connect(&editor, &Editor::updated, this, &GeometryPane::showCoordinates);
}

/// A field that is destroyed loses the keyboard, and must not tell what is already gone.
GeometryPane::~GeometryPane()
{
    for (StatementBox* box : {&input_, &rowEditor_})
        box->field().blockSignals(true);
}

void GeometryPane::setUpInput()
{
    StatementField& field = input_.field();
    field.setAccessibleName(tr("Input line"));
    field.setPlaceholderText(tr("Type a statement, and press Enter"));
    // The field stays where it is while the lines above it come and go.
    static_cast<QBoxLayout*>(input_.layout())->setDirection(QBoxLayout::BottomToTop);
    input_.layout()->setContentsMargins(6, 6, 6, 2);
    connect(&field, &StatementField::entered, this, [this] {
        if (!input_.field().text().trimmed().isEmpty())
            input_.run();
    });
    connect(&field, &StatementField::escaped, this, [this] {
        if (input_.field().text().isEmpty())
            canvas_.setFocus();
        input_.field().clear();
    });
}

void GeometryPane::setUpRowEditor()
{
    rowEditor_.setParent(this);
    rowEditor_.hide();
    rowEditor_.setAutoFillBackground(true);
    rowEditor_.layout()->setContentsMargins(0, 0, 0, 2);
    StatementField& field = rowEditor_.field();
    field.setAccessibleName(tr("Definition"));
    connect(&view_, &ConstructionView::editAsked, this, &GeometryPane::editRow);
    connect(&field, &StatementField::escaped, this, &GeometryPane::closeRow);
    connect(&field, &StatementField::entered, this, [this] {
        if (!rowEditor_.field().isModified() || rowEditor_.run())
            closeRow();
    });
    // Leaving the field keeps what is typed, if that is right. Going to another window is not leaving it.
    connect(&field, &StatementField::focused, this, [this](bool has) {
        if (has || !isEditingRow_ || !isActiveWindow())
            return;
        if (rowEditor_.field().isModified())
            rowEditor_.run();
        closeRow();
    });
    connect(&list_, &QAbstractItemModel::modelReset, this, &GeometryPane::closeRow);
    connect(view_.verticalScrollBar(), &QScrollBar::actionTriggered, &view_, qOverload<>(&QWidget::setFocus));
}

QBoxLayout* GeometryPane::makeFoot()
{
    coordinates_->setObjectName("coordinates");
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(9, 0, 6, 4);
    foot->setSpacing(0);
    foot->addWidget(coordinates_, 1);
    for (const QChar symbol : QStringView(u"°√π²α")) {
        QToolButton* button = iconButton({}, tr("Type %1").arg(symbol));
        button->setText(symbol);
        button->setFixedWidth(22);
        button->setFocusPolicy(Qt::NoFocus);
        foot->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, symbol] {
            StatementField& field = (isEditingRow_ ? rowEditor_ : input_).field();
            field.setFocus();
            field.insert(symbol);
        });
    }
    return foot;
}

void GeometryPane::showEvent(QShowEvent* /*event*/)
{
    list_.setActive(true);
    view_.showSelection();
    showCoordinates();
}

void GeometryPane::hideEvent(QHideEvent* /*event*/)
{
    input_.dropPreview();
    list_.setActive(false);
}

void GeometryPane::showCoordinates()
{
    const Element* axes = editor_.page().elements.find(list_.axes());
    if (!axes)
        return coordinates_->setText(tr("Coordinates: page, in cm"));
    const QString name = QString::fromStdString(axes->as<ConstructionBody>()->name);
    coordinates_->setText(tr("Coordinates: %1").arg(name.isEmpty() ? sortOf(*axes) : name));
}

void GeometryPane::setShown(const Id& construction, bool shown)
{
    editor_.settle();
    const Selection chosen = selectionOf(editor_.page(), {&construction, 1});
    if (withoutLocked(editor_.page(), chosen).empty())
        emit editor_.refused(tr("That is locked."));
    else if (shown)
        showConstructions(editor_, canvas_, chosen);
    else
        hideConstructions(editor_, chosen);
}

void GeometryPane::editRow(int row)
{
    editor_.settle();
    if (!list_.slotAt(row))
        return;
    const QModelIndex index = list_.index(row);
    view_.scrollTo(index);
    rowEditor_.setGeometry(view_.visualRect(index).translated(view_.viewport()->mapTo(this, QPoint())));
    rowEditor_.redefine(list_.entries()[row].id, index.data(Qt::EditRole).toString());
    isEditingRow_ = true;
    rowEditor_.show();
    rowEditor_.raise();
    rowEditor_.setFocus();
    rowEditor_.field().selectAll();
}

void GeometryPane::closeRow()
{
    if (!std::exchange(isEditingRow_, false))
        return;
    rowEditor_.dropPreview();
    if (rowEditor_.isAncestorOf(window()->focusWidget()))
        view_.setFocus();
    rowEditor_.hide();
}

} // namespace nearside
