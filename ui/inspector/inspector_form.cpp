#include "ui/inspector/inspector_form.h"

#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace nearside {
namespace {

/// What the dock has left beside the fullest row.
constexpr int widestCaption = 78;

} // namespace

InspectorForm::InspectorForm(Editor& editor) : inspected_(editor), layout_(new QVBoxLayout(this))
{
    layout_->setContentsMargins(10, 0, 8, 2);
    layout_->setSpacing(4);
    layout_->addStretch(1);
}

void InspectorForm::addWideRow()
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addStretch();
    layout_->insertWidget(layout_->count() - 1, row);
    rows_.push_back({line});
}

void InspectorForm::addRow(const QString& label)
{
    addWideRow();
    captions_.push_back(quietLabel(label));
    captions_.back()->setContentsMargins(0, 0, 4, 0);
    rows_.back().layout->insertWidget(0, captions_.back());
    // One width for all, so that controls stay where they are as rows come and go.
    int widest = 0;
    for (const QLabel* caption : captions_)
        widest = std::max(widest, caption->sizeHint().width());
    for (QLabel* caption : captions_)
        caption->setFixedSize(std::min(widest, widestCaption), controlSide);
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
    inspected_.survey();
    for (const Row& row : rows_) {
        const bool rowApplies = !row.applies || row.applies();
        bool isUsed = false;
        for (const auto& [widget, traits, display] : row.fields) {
            const bool applies = rowApplies && inspected_.has(traits);
            widget->setVisible(applies);
            widget->setEnabled(!inspected_.has(Trait::Locked) || traits == Trait::Locked);
            if (auto* number = qobject_cast<NumberField*>(widget))
                number->setPageUnits(inspected_.editor().page().header.units);
            if (applies && display)
                display();
            isUsed = isUsed || applies;
        }
        row.layout->parentWidget()->setVisible(isUsed);
    }
}

} // namespace nearside
