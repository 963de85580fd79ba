#include "ui/panes/inspector_form.h"

#include "ui/panes/widgets.h"

#include <QFormLayout>
#include <QLabel>

namespace nearside {
namespace {

/// What the dock has left beside the fullest row.
constexpr int widestCaption = 70;

} // namespace

InspectorForm::InspectorForm(Editor& editor) : subject_(editor), layout_(new QFormLayout(this))
{
    layout_->setContentsMargins({});
    layout_->setHorizontalSpacing(8);
    layout_->setVerticalSpacing(4);
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout_->setLabelAlignment(Qt::AlignLeft);
}

QWidget* InspectorForm::startRow()
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addStretch();
    rows_.push_back({line});
    return row;
}

void InspectorForm::addRow(const QString& label)
{
    captions_.push_back(quietLabel(label));
    layout_->addRow(captions_.back(), startRow());
    // One width for all, so that controls stay where they are as rows come and go.
    int widest = 0;
    for (const QLabel* caption : captions_)
        widest = std::max(widest, caption->sizeHint().width());
    for (QLabel* caption : captions_)
        caption->setFixedSize(std::min(widest, widestCaption), controlSide);
}

void InspectorForm::addWideRow()
{
    layout_->addRow(startRow());
}

void InspectorForm::addGap(Traits traits)
{
    auto* gap = new QWidget;
    gap->setFixedHeight(1);
    addWideRow();
    add(gap, traits);
}

void InspectorForm::add(QWidget* widget, Traits traits, std::function<void()> display)
{
    Row& row = rows_.back();
    const bool widens = widget->sizePolicy().expandingDirections().testFlag(Qt::Horizontal);
    row.layout->insertWidget(row.layout->count() - 1, widget, widens ? 1 : 0);
    row.fields.push_back({widget, traits, std::move(display)});
}

void InspectorForm::refresh()
{
    subject_.survey();
    for (int index = 0; const Row& row : rows_) {
        bool isUsed = false;
        for (const auto& [widget, traits, display] : row.fields) {
            const bool applies = subject_.has(traits);
            widget->setVisible(applies);
            widget->setEnabled(!subject_.has(Trait::Locked) || traits == Trait::Locked);
            if (applies && display)
                display();
            isUsed = isUsed || applies;
        }
        if (layout_->isRowVisible(index) != isUsed)
            layout_->setRowVisible(index, isUsed);
        ++index;
    }
}

} // namespace nearside
