#include "ui/panes/find_bar.h"

#include "core/figure/parts.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace nearside {
namespace {

QToolButton* wordButton(const QString& text, const QString& name)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setMinimumWidth(controlSide);
    button->setFixedHeight(controlSide);
    keepControlKeys(button);
    return button;
}

std::vector<TextMatch> inSight(std::vector<TextMatch> matches)
{
    std::erase_if(matches, std::mem_fn(&TextMatch::isHidden));
    return matches;
}

} // namespace

FindBar::FindBar(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), query_(searchField(tr("Find text"))), replacement_(new QLineEdit),
      matchCase_(wordButton("Aa", tr("Match case"))), wholeWords_(wordButton("[ab]", tr("Whole words"))),
      replaceButtons_(new QWidget), tally_(quietLabel())
{
    layOut();
    hide();
    connect(query_, &QLineEdit::textEdited, this, [this] { find(0); });
    for (QLineEdit* field : {query_, replacement_}) {
        field->installEventFilter(this);
        connect(&editor, &Editor::changed, field, [field] { field->setModified(false); });
    }
    for (QToolButton* option : {matchCase_, wholeWords_}) {
        option->setCheckable(true);
        option->setAutoRaise(true);
        connect(option, &QToolButton::toggled, this, [this] {
            forgetText();
            find(0);
        });
    }
    for (const auto signal : {&Editor::opened, &Editor::replaced})
        connect(&editor, signal, this, &FindBar::forgetText);
    connect(&editor, &Editor::changed, this, &FindBar::forgetText);
    connect(&editor, &Editor::pageShown, tally_, &QLabel::clear);
}

void FindBar::layOut()
{
    const auto doing = [this](QToolButton* button, auto act) {
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    replacement_->setPlaceholderText(tr("Replace with"));
    replacement_->setAccessibleName(tr("Replace with"));
    replacement_->setTextMargins(controlSide + 2, 0, 0, 0); // In line with the query, which follows an icon.
    for (QLineEdit* field : {query_, replacement_}) {
        field->setMaximumWidth(320);
        field->setFixedHeight(controlSide);
    }

    auto* finding = new QHBoxLayout;
    finding->setSpacing(2);
    finding->addWidget(matchCase_);
    finding->addWidget(wholeWords_);
    finding->addWidget(doing(iconButton("up", tr("Previous match")), [this] { find(-1); }));
    finding->addWidget(doing(iconButton("down", tr("Next match")), [this] { find(1); }));
    finding->addSpacing(8);
    finding->addWidget(tally_, 1);
    finding->addWidget(doing(iconButton("close", tr("Close")), &FindBar::finish));

    auto* replacing = new QHBoxLayout(replaceButtons_);
    replacing->setContentsMargins({});
    replacing->setSpacing(4);
    replacing->addWidget(doing(wordButton(tr("Replace"), tr("Replace")), &FindBar::replaceCurrent));
    replacing->addWidget(doing(wordButton(tr("Replace All"), tr("Replace All")), &FindBar::replaceAll));
    replacing->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setSpacing(4);
    grid->addWidget(query_, 0, 0);
    grid->addWidget(replacement_, 1, 0);
    grid->addLayout(finding, 0, 1);
    grid->addWidget(replaceButtons_, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    setTabOrder(query_, replacement_);
}

void FindBar::open()
{
    showReplacing(false);
}

void FindBar::openToReplace()
{
    showReplacing(true);
}

void FindBar::showReplacing(bool shown)
{
    replacement_->setVisible(shown);
    replaceButtons_->setVisible(shown);
    show();
    query_->setFocus(Qt::ShortcutFocusReason);
    query_->selectAll();
}

void FindBar::finish()
{
    emit done();
    hide();
    forgetText();
}

void FindBar::forgetText()
{
    searched_.reset();
    tally_->clear();
}

void FindBar::say(const QString& text)
{
    tally_->setText(text);
    query_->setAccessibleDescription(text);
}

std::vector<TextMatch> FindBar::allMatches()
{
    editor_.settle();
    if (!searched_)
        searched_.emplace(editor_.document(), matchCase_->isChecked());
    return searched_->find(query_->text().toStdString(), wholeWords_->isChecked());
}

std::optional<std::size_t> FindBar::indexOfCurrent(const std::vector<TextMatch>& matches) const
{
    const auto same = std::ranges::find_if(matches, [&](const TextMatch& match) {
        return current_ && match.page == editor_.pageIndex() && match.element == current_->element &&
               match.label == current_->label && match.span.start == current_->span.start;
    });
    return same == matches.end() ? std::nullopt : std::optional<std::size_t>(same - matches.begin());
}

void FindBar::find(int step)
{
    if (query_->text().trimmed().isEmpty())
        return say({});
    const std::vector<TextMatch> all = allMatches();
    const std::vector<TextMatch> matches = inSight(all);
    if (matches.empty())
        return say(all.empty() ? tr("No matches") : tr("Only on hidden layers"));
    const std::optional<std::size_t> last = indexOfCurrent(matches);
    const auto firstFromHere = std::ranges::lower_bound(matches, editor_.pageIndex(), {}, &TextMatch::page);
    const std::size_t wanted = last ? *last + step : firstFromHere - matches.begin() + std::min(step, 0);
    showMatch(matches, (wanted + matches.size()) % matches.size());
}

void FindBar::showMatch(const std::vector<TextMatch>& matches, std::size_t index)
{
    current_ = matches[index];
    editor_.showPage(current_->page);
    const Slot slot = *editor_.page().elements.slotOf(current_->element);
    editor_.selectWithin(slot);
    if (const Element& element = editor_.scene()[slot]; element.isCompound()) {
        editor_.selectParts(PartSelection{current_->label, current_->label});
        emit found(element.frame()->toPage()(boxOfPart(element, current_->label)));
    } else {
        emit found(editor_.scene().reach(slot));
    }
    say(tr("%L1 of %L2").arg(index + 1).arg(matches.size()));
}

void FindBar::replaceCurrent()
{
    const std::vector<TextMatch> before = inSight(allMatches());
    const std::optional<std::size_t> index = indexOfCurrent(before);
    if (!index) // Nothing is replaced before it has been shown.
        return find(0);
    if (const TextMatch& match = before[*index]; match.isLocked || match.isName) {
        find(1);
        return say(
            (match.isName ? tr("A name, and left alone. %1") : tr("Locked, and left alone. %1")).arg(tally_->text()));
    }
    editor_.commit(tr("Replace"),
                   replaceMatches(editor_.document(), {&before[*index], 1}, replacement_->text().toStdString()));
    // The new text may match too, so the next is counted from the end.
    const std::vector<TextMatch> after = inSight(allMatches());
    const std::size_t later = std::min(before.size() - *index - 1, after.size());
    if (after.empty())
        say(tr("No more matches"));
    else
        showMatch(after, (after.size() - later) % after.size());
}

void FindBar::replaceAll()
{
    std::vector<TextMatch> matches = allMatches();
    if (matches.empty())
        return find(0);
    const std::size_t hidden = std::erase_if(matches, std::mem_fn(&TextMatch::isHidden));
    const std::size_t locked = std::erase_if(matches, std::mem_fn(&TextMatch::isLocked));
    const std::size_t names = std::erase_if(matches, std::mem_fn(&TextMatch::isName));
    ChangeList changes = replaceMatches(editor_.document(), matches, replacement_->text().toStdString());
    if (!editor_.accepts(changes))
        return;
    editor_.commit(tr("Replace All"), std::move(changes));
    QStringList outcome{tr("Replaced: %L1").arg(matches.size())};
    if (locked > 0)
        outcome << tr("Locked, and left: %L1").arg(locked);
    if (hidden > 0)
        outcome << tr("Hidden, and left: %L1").arg(hidden);
    if (names > 0)
        outcome << tr("Names, and left: %L1").arg(names);
    say(outcome.join(" · "));
}

/// Straight after a replacement, Undo and Redo are for the drawing, and not for the field that has the keyboard.
bool FindBar::eventFilter(QObject* field, QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) &&
           !static_cast<QLineEdit*>(field)->isModified();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if (key == Qt::Key_Return && replacement_->isVisible() && event->modifiers().testFlag(Qt::ControlModifier))
        replaceAll();
    else if (key == Qt::Key_Return && replacement_->hasFocus())
        replaceCurrent();
    else if (key == Qt::Key_Return)
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        find(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Escape)
        finish();
    else
        QWidget::keyPressEvent(event);
}

} // namespace nearside
