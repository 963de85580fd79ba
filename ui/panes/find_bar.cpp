#include "ui/panes/find_bar.h"

#include "ui/widgets/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace nearside {

FindBar::FindBar(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), query_(searchField(tr("Find text"))), tally_(quietLabel())
{
    QToolButton* previous = iconButton("up", tr("Previous match"));
    QToolButton* next = iconButton("down", tr("Next match"));
    QToolButton* close = iconButton("close", tr("Close"));
    query_->setMaximumWidth(320);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    row->addWidget(query_, 3);
    row->addWidget(previous);
    row->addWidget(next);
    row->addSpacing(8);
    row->addWidget(tally_, 1);
    row->addWidget(close);
    hide();

    connect(query_, &QLineEdit::textEdited, this, [this] { find(0); });
    connect(previous, &QToolButton::clicked, this, [this] { find(-1); });
    connect(next, &QToolButton::clicked, this, [this] { find(1); });
    connect(close, &QToolButton::clicked, this, &FindBar::finish);
    connect(&editor, &Editor::changed, this, &FindBar::forgetPassages);
    connect(&editor, &Editor::pageShown, this, &FindBar::forgetPassages);
}

void FindBar::open()
{
    show();
    query_->setFocus(Qt::ShortcutFocusReason);
    query_->selectAll();
}

void FindBar::finish()
{
    emit done();
    hide();
    forgetPassages();
}

void FindBar::forgetPassages()
{
    passages_.reset();
    tally_->clear();
}

std::vector<FindBar::Passage> FindBar::readPassages() const
{
    std::vector<Passage> passages;
    for (std::size_t index = 0; const Page& page : editor_.document().pages) {
        std::vector<Slot> written;
        for (const Slot slot : page.elements.usedSlots())
            if (!page.elements[slot].extras->labels.empty())
                written.push_back(slot);
        page.sortBackToFront(written);
        for (const Slot slot : written) {
            const Element& element = page.elements[slot];
            passages.push_back(
                {index, element.id, folded(QString::fromStdString(element.text())), !page.layerOf(element).visible});
        }
        ++index;
    }
    return passages;
}

void FindBar::find(int step)
{
    editor_.settle();
    const QString query = folded(query_->text());
    if (query.isEmpty())
        return tally_->clear();
    // They are taken out, since turning to another page would forget them.
    std::vector<Passage> passages = passages_ ? std::move(*passages_) : readPassages();
    std::vector<const Passage*> matches;
    for (const Passage& passage : passages)
        if (passage.text.contains(query))
            matches.push_back(&passage);
    const bool someAreHidden = std::erase_if(matches, std::mem_fn(&Passage::isHidden)) > 0;

    if (matches.empty()) {
        tally_->setText(someAreHidden ? tr("Only on hidden layers") : tr("No matches"));
    } else {
        const std::size_t page = editor_.pageIndex();
        const auto last = std::ranges::find_if(
            matches, [&](const Passage* match) { return match->page == page && match->element == lastFound_; });
        const auto firstFromHere = std::ranges::lower_bound(matches, page, {}, &Passage::page);
        const auto wanted =
            last != matches.end() ? last - matches.begin() + step : firstFromHere - matches.begin() + std::min(step, 0);
        const auto index = (wanted + std::ssize(matches)) % std::ssize(matches);
        lastFound_ = matches[index]->element;
        editor_.showPage(matches[index]->page);
        const Slot slot = *editor_.page().elements.slotOf(lastFound_);
        editor_.selectWithin(slot);
        emit found(editor_.scene().reach(slot));
        tally_->setText(tr("%L1 of %L2").arg(index + 1).arg(matches.size()));
    }
    query_->setAccessibleDescription(tally_->text());
    passages_ = std::move(passages);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if (key == Qt::Key_Return)
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        find(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Escape)
        finish();
    else
        QWidget::keyPressEvent(event);
}

} // namespace nearside
