#include "ui/solid/solid_pane.h"

#include "ui/solid/page_parts.h"
#include "ui/solid/place_button.h"
#include "ui/solid/points_page.h"
#include "ui/solid/section_page.h"
#include "ui/solid/sizes_page.h"
#include "ui/solid/solid_view.h"
#include "ui/solid/view_page.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace nearside {

using namespace solid_page;

namespace {

constexpr int pointsPageIndex = 1;
constexpr int viewPageIndex = 2;
constexpr int noPage = -1;
constexpr int controlsWidthBeside = 290;

} // namespace

SolidPane::SolidPane(QWidget* parent)
    : QWidget(parent), draft_(new SolidDraft(this)), view_(new SolidView(*draft_)), sizes_(new SizesPage(*draft_)),
      kind_(new QLabel), visibleFaces_(new QLabel), chooser_(new QComboBox), pageButtons_(new QButtonGroup(this)),
      pages_(new QStackedWidget), layout_(new QBoxLayout(QBoxLayout::TopToBottom, this))
{
    auto* controls = new QVBoxLayout;
    controls->setSpacing(5);
    controls->addLayout(statusRow());
    controls->addLayout(actionRow());
    controls->addLayout(pageRow());
    controls->addWidget(pages_);
    layout_->setContentsMargins(10, 2, 10, 6);
    layout_->setSpacing(5);
    layout_->addWidget(view_, 1);
    layout_->addLayout(controls);
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    setFocusProxy(view_);
    connect(view_, &SolidView::doubleClicked, this, &SolidPane::doubleClicked);
    connect(draft_, &SolidDraft::changed, this, &SolidPane::showStatus);
    connect(draft_, &SolidDraft::edited, this, &SolidPane::solidEdited);
    showStatus();
    setPage(noPage);
}

void SolidPane::follow(const SolidBody* solid)
{
    draft_->follow(solid);
}

void SolidPane::setRoom(Room room)
{
    const Room before = std::exchange(room_, room);
    if (room == before)
        return;
    const bool isWide = room == Room::Window;
    if (isWide) {
        pageBeforeWindow_ = openPage();
        setPage(pageBeforeWindow_ == noPage ? viewPageIndex : pageBeforeWindow_);
    } else if (before == Room::Window && pageBeforeWindow_ == noPage) {
        setPage(noPage);
    }
    layout_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout_->setSpacing(isWide ? 12 : 5);
    pages_->setMinimumWidth(isWide ? controlsWidthBeside : 0);
    pages_->setMaximumWidth(isWide ? controlsWidthBeside : QWIDGETSIZE_MAX);
    setPage(openPage());
}

int SolidPane::openPage() const
{
    return pages_->isHidden() ? noPage : pages_->currentIndex();
}

int SolidPane::closePage()
{
    if (pages_->isHidden())
        return 0;
    const int taken = pages_->height() + layout_->spacing();
    setPage(noPage);
    return taken;
}

QLayout* SolidPane::statusRow()
{
    kind_->setObjectName("solidKind");
    kind_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    visibleFaces_->setObjectName("visibleFaces");
    visibleFaces_->setForegroundRole(QPalette::PlaceholderText);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(2, 0, 2, 0);
    row->addWidget(kind_, 1);
    row->addWidget(visibleFaces_);
    return row;
}

QLayout* SolidPane::actionRow()
{
    chooser_->setObjectName("solidChooser");
    chooser_->setAccessibleName(tr("Choose a solid"));
    chooser_->setMinimumWidth(100);
    chooser_->setFocusPolicy(Qt::TabFocus);
    for (const BuiltIn& builtIn : builtIns())
        chooser_->addItem(titleOf(builtIn.name));
    chooser_->addItem(tr("From points…"));
    chooser_->setMaxVisibleItems(chooser_->count());
    connect(chooser_, &QComboBox::activated, this, [this](int index) {
        follow(nullptr);
        emit startedAfresh();
        if (index < std::ssize(builtIns()))
            sizes_->choose(builtIns()[index]);
        else
            showPage(pointsPageIndex);
    });

    auto* reset = new QPushButton(tr("Reset"));
    reset->setObjectName("resetSolid");
    reset->setToolTip(tr("Return to the first angle and zoom"));
    connect(reset, &QPushButton::clicked, view_, &SolidView::resetZoom);
    connect(reset, &QPushButton::clicked, draft_, &SolidDraft::resetTurn);

    auto* place = new PlaceButton(*draft_);
    connect(place, &QPushButton::clicked, this, [this] { emit placeRequested(draft_->element()); });

    auto* row = new QHBoxLayout;
    row->addWidget(chooser_, 2);
    for (QPushButton* button : std::initializer_list<QPushButton*>{reset, place}) {
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + 22);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return row;
}

QLayout* SolidPane::pageRow()
{
    auto* viewPage = new ViewPage(*draft_);
    connect(viewPage, &ViewPage::normalsToggled, view_, &SolidView::setShowsNormals);
    const auto pages = std::to_array<std::pair<const char*, QWidget*>>({
        {QT_TR_NOOP("Sizes"), sizes_},
        {QT_TR_NOOP("Points"), new PointsPage(*draft_)},
        {QT_TR_NOOP("View"), viewPage},
        {QT_TR_NOOP("Section"), new SectionPage(*draft_)},
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& [name, page] : pages) {
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setWidget(page);

        auto* button = new QToolButton;
        button->setObjectName(QString("solid%1Page").arg(name));
        button->setText(tr(name));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        pageButtons_->addButton(button, pages_->addWidget(scroller));
        row->addWidget(button, 1);
    }
    pages_->setMinimumHeight(viewPage->sizeHint().height());
    // A second click on a page's button closes it.
    pageButtons_->setExclusive(false);
    connect(pageButtons_, &QButtonGroup::idClicked, this, [this](int index) {
        showPage(pageButtons_->button(index)->isChecked() || room_ == Room::Window ? index : noPage);
    });
    return row;
}

void SolidPane::setPage(int index)
{
    for (QAbstractButton* button : pageButtons_->buttons())
        button->setChecked(pageButtons_->id(button) == index);
    pages_->setCurrentIndex(index);
    pages_->setVisible(index != noPage);
    // In a column the view keeps its height, so that the buttons stay under the pointer.
    view_->setMaximumHeight(index != noPage && room_ == Room::Column ? viewHeightWithPage_ : QWIDGETSIZE_MAX);
    layout_->activate();
}

void SolidPane::showPage(int index)
{
    const bool opens = pages_->isHidden() && index != noPage;
    if (opens) {
        heightWithoutPage_ = height();
        viewHeightWithPage_ = view_->height();
    }
    const int closed = room_ == Room::Floating ? height() - pages_->height() - layout_->spacing() : heightWithoutPage_;
    setPage(index);
    if (opens)
        emit heightWanted(heightWithoutPage_ + layout_->spacing() + pages_->minimumHeight());
    else if (index == noPage)
        emit heightWanted(closed);
}

void SolidPane::showStatus()
{
    const SolidBody& solid = draft_->solid();
    const std::string_view kind = nameOf(draft_->classification().kind);
    kind_->setText(titleOf(kind));
    const std::size_t visible = solid.view().visibleFaces().size();
    visibleFaces_->setText(visible == 1 ? tr("1 face visible") : tr("%1 faces visible").arg(visible));
    const BuiltIn* builtIn = sizes_->builtIn();
    chooser_->setCurrentIndex(static_cast<int>(builtIn ? builtIn - builtIns().data() : std::ssize(builtIns())));
}

} // namespace nearside
