#include "ui/geometry_pane/statement_box.h"

#include "ui/canvas/description.h"
#include "ui/geometry_pane/unfinished.h"
#include "ui/style/plain_label.h"

#include <QBoxLayout>

namespace nearside {

StatementBox::StatementBox(const QString& name, Editor& editor, Toolbox& toolbox, Canvas& canvas,
                           const ConstructionList& list)
    : editor_(editor), toolbox_(toolbox), canvas_(canvas), list_(list), field_(list), message_(plainLabel())
{
    field_.setObjectName(name + "Field");
    message_->setObjectName(name + "Message");
    message_->setContentsMargins(3, 0, 3, 0);
    setFocusProxy(&field_);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addWidget(&field_);
    column->addWidget(message_);
    say({});

    connect(&field_, &QLineEdit::textChanged, this, &StatementBox::preview);
    connect(&field_, &StatementField::focused, this, [this](bool has) { has ? preview() : dropPreview(); });
    connect(&editor, &Editor::aboutToAct, this, &StatementBox::dropPreview);
    // What it says may no longer be true.
    connect(&editor, &Editor::changed, this, [this] { say({}); });
    connect(&editor, &Editor::pageShown, this, [this] { say({}); });
}

void StatementBox::redefine(const Id& construction, const QString& statement)
{
    redefined_ = construction;
    field_.setText(statement);
}

void StatementBox::dropPreview()
{
    if (!std::exchange(isPreviewing_, false))
        return;
    editor_.dropPreview();
    toolbox_.leave(); // The pointer may have been over it.
}

Trial StatementBox::attempt(const QString& text)
{
    editor_.settle();
    return trialOf(text, editor_, list_.axes(), redefined_, ClearPlaces(editor_.scene(), canvas_.view().area()));
}

/// The origin is at the top left of the first view, and most of what is typed would lie above that.
void StatementBox::makeRoomAtOrigin()
{
    const Viewport& view = canvas_.view();
    const Rect unitSquare = plane::toPage(Rect::around({}, 1));
    if (editor_.page().elements.empty() && !editor_.page().header.paper && !view.area().encloses(unitSquare))
        canvas_.scrollBy(view.toScreen()(Point{}) - view.screen().at({0.4, 0.6}));
}

void StatementBox::preview()
{
    dropPreview();
    say({});
    const QString text = field_.text();
    if (text.trimmed().isEmpty() || !isAncestorOf(window()->focusWidget()))
        return;
    if (toolbox_.tool() != Tool::Select) // No tool may build on what is only previewed.
        toolbox_.setTool(Tool::Select);
    makeRoomAtOrigin();
    Trial trial = attempt(withBracketsClosed(text));
    if (trial.fault && !mayYetBeMended(text, trial.fault->position))
        return complain(*trial.fault);
    if (!trial.fault) {
        isPreviewing_ = true;
        editor_.preview(std::move(trial.change));
    }
    say(usagesAtEnd(text.left(field_.cursorPosition())) + summaryOf(trial.made));
}

bool StatementBox::run()
{
    Trial trial = attempt(withBracketsClosed(field_.text()));
    if (trial.fault) {
        complain(*trial.fault);
        field_.setCursorPosition(static_cast<int>(*field_.marked()));
        return false;
    }
    if (!editor_.accepts(trial.change))
        return false;
    const Id lastAxes = list_.lastAxes();
    const bool typesInSelection = list_.axes() != lastAxes;
    const QString step = addedBy(trial.change).empty() ? tr("Redefine") : tr("Construct");
    editor_.commit(step, std::move(trial.change));
    const Selection made = selectionOf(editor_.page(), trial.made);
    // Axes that were selected to be typed in stay so, until new ones take over.
    if (!typesInSelection || list_.lastAxes() != lastAxes)
        editor_.select(made);
    bringIntoView(canvas_, editor_.scene(), made);
    if (redefined_.empty()) {
        field_.remember();
        say(summaryOf(trial.made));
    }
    return true;
}

QStringList StatementBox::summaryOf(const std::vector<Id>& made) const
{
    constexpr qsizetype mostLines = 4;
    const Scene& scene = editor_.scene();
    const Page& committed = editor_.document().pages[editor_.pageIndex()];
    Selection listed = selectionOf(scene.page(), made);
    scene.page().sortBackToFront(listed);
    std::ranges::stable_partition(listed, [&](Slot slot) { return !scene.exists(slot); });
    QStringList lines;
    for (const Slot slot : listed | std::views::take(mostLines)) {
        QString line = descriptionOf(scene[slot]);
        if (!scene.exists(slot))
            line = tr("%1 does not exist at the moment.").arg(line);
        else if (const QString value = valueTextOf(scene, slot, list_.axes()); !value.isEmpty())
            line = tr("%1: %2").arg(line, value);
        const bool replaces = isPreviewing_ && scene[slot].id != redefined_ && committed.elements.find(scene[slot].id);
        lines << (replaces ? tr("%1 (defined anew)").arg(line) : line);
    }
    if (std::ssize(listed) > mostLines)
        lines.back() = tr("and %L1 more").arg(std::ssize(listed) - mostLines + 1);
    return lines;
}

void StatementBox::say(const QStringList& lines)
{
    field_.markAt({});
    field_.setAccessibleDescription(lines.join('\n'));
    message_->setForegroundRole(QPalette::PlaceholderText);
    message_->setText(lines.join('\n'));
    message_->setVisible(!lines.empty());
    // Over a row of the list, no layout does this.
    if (!redefined_.empty())
        resize(width(), lines.empty() ? sizeHint().height() : heightForWidth(width()));
}

void StatementBox::complain(const Trial::Fault& fault)
{
    say({fault.cause});
    message_->setForegroundRole(QPalette::BrightText);
    field_.markAt(std::min(fault.position, field_.text().size()));
}

} // namespace nearside
