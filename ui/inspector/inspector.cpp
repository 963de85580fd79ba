#include "ui/inspector/inspector.h"

#include "core/edit/pages.h"
#include "ui/canvas/description.h"
#include "ui/inspector/choices.h"
#include "ui/inspector/color_button.h"
#include "ui/inspector/page_setup_dialog.h"
#include "ui/inspector/style_binding.h"
#include "ui/style/core_text.h"
#include "ui/style/icons.h"
#include "ui/widgets/previews.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace nearside {
namespace {

constexpr std::array penTitles{QT_TRANSLATE_NOOP("Choices", "New shapes"),
                               QT_TRANSLATE_NOOP("Choices", "New connectors"),
                               QT_TRANSLATE_NOOP("Choices", "New lines"), QT_TRANSLATE_NOOP("Choices", "New text")};

} // namespace

Inspector::Inspector(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), form_(new InspectorForm(editor))
{
    setAccessibleName(tr("Style"));
    addHeading();
    addSequenceRows(*form_);
    addConstructionRows(*form_);
    addLookRows(*form_);
    addTextRows(*form_);
    addGeometryRows(*form_);
    addPageRows();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(form_));

    connect(&editor, &Editor::updated, this, &Inspector::refresh);
    for (NumberField* field : findChildren<NumberField*>())
        connect(&editor, &Editor::aboutToAct, field, &NumberField::finishTyping);
}

/// Says what is inspected, beside the controls that make it something else.
void Inspector::addHeading()
{
    QLabel* heading = headingLabel({});
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setFixedHeight(controlSide);
    form_->addWideRow();
    form_->add(heading, ~Traits(), [this, heading] {
        heading->setText(form_->inspected().has(Trait::Locked) ? tr("%1, locked").arg(title()) : title());
    });
    addPenChoice();
    addShapeKind(*form_);

    QToolButton* unlock = iconButton("lock", tr("Unlock"));
    form_->add(unlock, Trait::Locked);
    connect(unlock, &QToolButton::clicked, this, [this] {
        editor_.settle();
        editor_.commit(tr("Unlock"), setLocked(editor_.scene(), editor_.selection(), false));
    });
}

void Inspector::addPenChoice()
{
    const auto penIcon = [](PenSort pen) {
        return icon(pen == PenSort::Shape ? "rectangle" : QString::fromUtf8(nameOf(pen)));
    };
    form_->bind(
        new ChoiceButtons(choicesOf<PenSort>(penTitles, penIcon)), tr("Sort of new element"), Trait::Page,
        [this] { return std::string(nameOf(form_->inspected().pen())); },
        [this](const std::string& pen, bool /*more*/) { showPen(fieldValue<PenSort>(pen)); });
}

void Inspector::addPageRows()
{
    const QString name = tr("Page background");
    form_->addGap(Trait::Page);
    form_->addRow(tr("Page"));
    form_->bind(
        new ColorButton, name, Trait::Page, [this] { return editor_.page().header.background; },
        [this, name](Color color, bool /*more*/) {
            editor_.commit(name, editHeader(editor_.page(), [&](PageHeader& header) { header.background = color; }));
        });

    auto* setup = new QPushButton;
    setup->setAccessibleName(tr("Page setup"));
    setup->setToolTip(tr("Paper, scale, unit and grid"));
    setup->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setup->setFixedHeight(controlSide);
    form_->add(setup, Trait::Page, [this, setup] {
        const QString summary = PageSetupDialog::summaryOf(editor_.page().header);
        setup->setText(summary.isEmpty() ? tr("Set Up…") : summary);
    });
    connect(setup, &QPushButton::clicked, this, [this] {
        PageSetupDialog::ask(window(), editor_);
        emit done();
    });
}

void Inspector::showPen(PenSort pen)
{
    form_->inspected().setPen(pen);
    refresh();
}

void Inspector::refresh()
{
    if (isVisible())
        form_->refresh();
}

QString Inspector::title() const
{
    if (editor_.selection().empty())
        return QCoreApplication::translate("Choices", penTitles[static_cast<std::size_t>(form_->inspected().pen())]);
    if (editor_.selected())
        return sortOf(*editor_.selected());
    return tr("%Ln elements", nullptr, static_cast<int>(editor_.selection().size()));
}

void Inspector::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

/// Which control comes first depends on what is inspected.
void Inspector::focusInEvent(QFocusEvent* /*event*/)
{
    const QList<QWidget*> parts = form_->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(parts, [](const QWidget* part) {
        return part->isVisible() && part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0;
    });
    if (first != parts.end())
        (*first)->setFocus(Qt::TabFocusReason);
}

void Inspector::keyPressEvent(QKeyEvent* event)
{
    if (pressedKey(*event) == Qt::Key_Return || pressedKey(*event) == Qt::Key_Escape)
        emit done();
    else
        QWidget::keyPressEvent(event);
}

} // namespace nearside
