#include "ui/panes/page_tabs.h"

#include "core/edit/pages.h"
#include "ui/panes/fresh_name.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace nearside {
namespace {

constexpr int widestTabText = 200;
constexpr int narrowestNameField = 140;
constexpr std::size_t fewestListed = 8;
/// A bar lays out all its tabs again for each one that it gains, so a thousand would take many seconds.
constexpr std::size_t mostTabs = 50;

/// Takes no more room than its tabs do, where a plain bar keeps some for scroll buttons.
class SnugTabBar : public QTabBar {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }
};

auto pageNames(const Document& document)
{
    return document.pages | std::views::transform([](const Page& page) { return page.header.name; });
}

} // namespace

PageTabs::PageTabs(Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), bar_(new SnugTabBar), list_(new QComboBox),
      name_(new NameField(tr("Page name"), this))
{
    bar_->setAccessibleName(tr("Pages"));
    bar_->setShape(QTabBar::RoundedSouth);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setElideMode(Qt::ElideNone);
    bar_->installEventFilter(this);
    keepControlKeys(bar_);
    list_->setAccessibleName(tr("All pages"));
    list_->setToolTip(list_->accessibleName());
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMinimumContentsLength(12);
    list_->setMaxVisibleItems(20);
    list_->setFocusPolicy(Qt::TabFocus);
    keepControlKeys(list_);
    QToolButton* add = iconButton("add", tr("New page"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(bar_);
    row->addWidget(add);
    row->addStretch(1);
    row->addWidget(list_);

    connect(add, &QToolButton::clicked, this, &PageTabs::addPage);
    connect(list_, &QComboBox::activated, &editor, &Editor::showPage);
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

void PageTabs::addPage()
{
    editor_.settle();
    const Document& document = editor_.document();
    const auto numbered = [](std::size_t number) { return tr("Page %1").arg(number); };
    const std::string name = freshName(numbered, document.pages.size() + 1, pageNames(document));
    editor_.commit(tr("New Page"), nearside::addPage(document, editor_.pageIndex(), name), std::vector<Id>{});
}

void PageTabs::duplicatePage()
{
    editor_.settle();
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
    const std::size_t index = editor_.pageIndex();
    const auto isShown = [](const Page& page, const auto& tab) {
        return page.id == tab.first && page.header.name == tab.second;
    };
    const bool pagesDiffer = !std::ranges::equal(pages, shown_, isShown);
    if (pagesDiffer) {
        shown_.clear();
        for (const Page& page : pages)
            shown_.emplace_back(page.id, page.header.name);
        fillList();
    }
    if (const std::size_t first = index / mostTabs * mostTabs; pagesDiffer || first != firstTabbed_) {
        firstTabbed_ = first;
        fillTabs();
    }
    if (bar_->tabData(bar_->currentIndex()).toString().toStdString() != editor_.page().id)
        bar_->setCurrentIndex(static_cast<int>(index - firstTabbed_));
    list_->setCurrentIndex(static_cast<int>(index));
}

void PageTabs::fillTabs()
{
    const int count = static_cast<int>(std::min(shown_.size() - firstTabbed_, mostTabs));
    while (bar_->count() > count)
        bar_->removeTab(bar_->count() - 1);
    for (int tab = 0; tab < count; ++tab) {
        const QString name = nameAt(firstTabbed_ + tab);
        const QString text = bar_->fontMetrics().elidedText(name, Qt::ElideRight, widestTabText);
        if (tab == bar_->count())
            bar_->addTab(withPlainAmpersands(text));
        else if (bar_->tabText(tab) != withPlainAmpersands(text))
            bar_->setTabText(tab, withPlainAmpersands(text));
        bar_->setTabToolTip(tab, text == name ? QString() : plainToolTip(name));
        bar_->setTabData(tab, QString::fromStdString(shown_[firstTabbed_ + tab].first));
    }
}

void PageTabs::fillList()
{
    QStringList names;
    for (std::size_t index = 0; index < shown_.size(); ++index)
        names << nameAt(index);
    list_->clear();
    list_->addItems(names);
    list_->setVisible(shown_.size() >= fewestListed);
}

bool PageTabs::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A whole drag is one step to undo. The bar must see the release first, to end the drag.
    if (event->type() == QEvent::MouseButtonRelease && firstTabbed_ + bar_->currentIndex() != editor_.pageIndex())
        QMetaObject::invokeMethod(
            this, [this] { movePageTo(firstTabbed_ + bar_->currentIndex()); }, Qt::QueuedConnection);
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
