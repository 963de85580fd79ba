#include "ui/panes/page_tabs.h"

#include "core/base/limits.h"
#include "core/edit/pages.h"
#include "ui/panes/fresh_name.h"
#include "ui/panes/name_field.h"
#include "ui/panes/widgets.h"

#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace nearside {
namespace {

constexpr int widestTabText = 200;
constexpr int narrowestNameField = 140;

auto pageNames(const Document& document)
{
    return document.pages | std::views::transform([](const Page& page) { return page.header.name; });
}

} // namespace

PageTabs::PageTabs(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), bar_(new QTabBar), name_(new NameField(tr("Page name"), this))
{
    bar_->setAccessibleName(tr("Pages"));
    bar_->setShape(QTabBar::RoundedSouth);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setElideMode(Qt::ElideNone);
    bar_->installEventFilter(this);
    keepControlKeys(bar_);
    QToolButton* add = iconButton("add", tr("New page"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(bar_);
    row->addWidget(add);
    row->addStretch(1);

    connect(add, &QToolButton::clicked, this, &PageTabs::addPage);
    connect(bar_, &QTabBar::currentChanged, this, &PageTabs::showPageOfTab);
    connect(bar_, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0)
            renamePage();
    });
    connect(name_, &NameField::edited, this, [this](const std::string& name) {
        editor_.commit(tr("Rename Page"), editHeader(editor_.page(), [&](PageHeader& header) { header.name = name; }));
    });
    connect(&editor, &Editor::aboutToAct, name_, &NameField::finishTyping);
    connect(&editor, &Editor::updated, this, &PageTabs::refresh);
    refresh();
}

bool PageTabs::makeRoom()
{
    editor_.settle();
    const bool hasRoom = editor_.document().pages.size() < limits::pages;
    if (!hasRoom)
        emit editor_.refused(tr("A diagram can have at most %L1 pages.").arg(limits::pages));
    return hasRoom;
}

void PageTabs::addPage()
{
    if (!makeRoom())
        return;
    const Document& document = editor_.document();
    const auto numbered = [](std::size_t number) { return tr("Page %1").arg(number); };
    const std::string name = freshName(numbered, document.pages.size() + 1, pageNames(document));
    editor_.commit(tr("New Page"), nearside::addPage(document, editor_.pageIndex(), name), std::vector<Id>{});
}

void PageTabs::duplicatePage()
{
    if (!makeRoom())
        return;
    const Document& document = editor_.document();
    const std::size_t index = editor_.pageIndex();
    const auto numbered = [&](std::size_t number) { return tr("%1 (%2)").arg(nameAt(index), QString::number(number)); };
    const std::string name = freshName(numbered, 2, pageNames(document));
    editor_.commit(tr("Duplicate Page"), nearside::duplicatePage(document, index, name), std::vector<Id>{});
}

void PageTabs::renamePage()
{
    editor_.settle();
    QRect place = bar_->tabRect(bar_->currentIndex()).translated(bar_->pos());
    place.setWidth(std::max(place.width(), narrowestNameField));
    place.moveRight(std::min(place.right(), rect().right()));
    name_->open(place, nameAt(editor_.pageIndex()));
}

void PageTabs::removePage()
{
    editor_.settle();
    editor_.commit(tr("Delete Page"), nearside::removePage(editor_.document(), editor_.pageIndex()), std::vector<Id>{});
}

void PageTabs::movePageTo(std::size_t index)
{
    editor_.settle();
    editor_.commit(tr("Move Page"), movePage(editor_.document(), editor_.pageIndex(), index));
}

QString PageTabs::nameAt(std::size_t index) const
{
    const QString name = QString::fromStdString(editor_.document().pages[index].header.name).simplified();
    return name.isEmpty() ? tr("Page %1").arg(index + 1) : name;
}

/// During a drag the tabs are in another order than the pages, so they go by id.
void PageTabs::showPageOfTab(int tab)
{
    if (const auto index = editor_.document().indexOf(bar_->tabData(tab).toString().toStdString()))
        editor_.showPage(*index);
}

void PageTabs::refresh()
{
    const QSignalBlocker quiet(bar_);
    const std::vector<Page>& pages = editor_.document().pages;
    const auto isShown = [](const Page& page, const auto& tab) {
        return page.id == tab.first && page.header.name == tab.second;
    };
    if (!std::ranges::equal(pages, shown_, isShown)) {
        // A visible bar lays out all its tabs again for each one that changes.
        const bool hadFocus = bar_->hasFocus();
        bar_->hide();
        shown_.clear();
        while (std::cmp_greater(bar_->count(), pages.size()))
            bar_->removeTab(bar_->count() - 1);
        for (int tab = 0; const Page& page : pages) {
            if (tab == bar_->count())
                bar_->addTab({});
            const QString name = nameAt(tab);
            const QString text = bar_->fontMetrics().elidedText(name, Qt::ElideRight, widestTabText);
            bar_->setTabText(tab, withPlainAmpersands(text));
            bar_->setTabToolTip(tab, text == name ? QString() : plainToolTip(name));
            bar_->setTabData(tab++, QString::fromStdString(page.id));
            shown_.emplace_back(page.id, page.header.name);
        }
        bar_->show();
        if (hadFocus)
            bar_->setFocus();
    }
    if (bar_->tabData(bar_->currentIndex()).toString().toStdString() != editor_.page().id)
        bar_->setCurrentIndex(static_cast<int>(editor_.pageIndex()));
}

bool PageTabs::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A whole drag is one step to undo. The bar must see the release first, to end the drag.
    if (event->type() == QEvent::MouseButtonRelease && std::cmp_not_equal(bar_->currentIndex(), editor_.pageIndex()))
        QMetaObject::invokeMethod(this, [this] { movePageTo(bar_->currentIndex()); }, Qt::QueuedConnection);
    if (pressedKey(*event) != Qt::Key_F2)
        return false;
    renamePage();
    return true;
}

void PageTabs::contextMenuEvent(QContextMenuEvent* event)
{
    if (const int tab = bar_->tabAt(bar_->mapFromParent(event->pos()));
        tab >= 0 && event->reason() == QContextMenuEvent::Mouse)
        bar_->setCurrentIndex(tab);
    const std::size_t index = editor_.pageIndex();
    const std::size_t count = editor_.document().pages.size();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&New Page"), this, &PageTabs::addPage);
    menu->addAction(tr("Dup&licate"), this, &PageTabs::duplicatePage);
    menu->addAction(tr("&Rename"), this, &PageTabs::renamePage);
    menu->addSeparator();
    menu->addAction(tr("Move L&eft"), this, [this, index] { movePageTo(index - 1); })->setEnabled(index > 0);
    menu->addAction(tr("Move R&ight"), this, [this, index] { movePageTo(index + 1); })->setEnabled(index + 1 < count);
    menu->addSeparator();
    menu->addAction(tr("&Delete"), this, &PageTabs::removePage)->setEnabled(count > 1);
    menu->popup(event->globalPos());
}

} // namespace nearside
