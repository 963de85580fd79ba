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
constexpr int noPage = -1;

} // namespace

SolidPane::SolidPane(QWidget* parent)
    : QWidget(parent), draft_(new SolidDraft(this)), view_(new SolidView(*draft_)), sizes_(new SizesPage(*draft_)),
      kind_(new QLabel), visibleFaces_(new QLabel), chooser_(new QComboBox), pageButtons_(new QButtonGroup(this)),
      pages_(new QStackedWidget)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->setSpacing(5);
    layout->addWidget(view_, 1);
    layout->addLayout(statusRow());
    layout->addLayout(actionRow());
    layout->addLayout(pageRow());
    layout->addWidget(pages_);
    pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    connect(draft_, &SolidDraft::changed, this, &SolidPane::showStatus);
    connect(draft_, &SolidDraft::edited, this, &SolidPane::solidEdited);
    showStatus();
    showPage(noPage);
}

void SolidPane::follow(const SolidBody* solid)
{
    draft_->follow(solid);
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
    // A second click on a page's button folds it away.
    pageButtons_->setExclusive(false);
    connect(pageButtons_, &QButtonGroup::idClicked, this,
            [this](int index) { showPage(pageButtons_->button(index)->isChecked() ? index : noPage); });
    return row;
}

void SolidPane::showPage(int index)
{
    for (QAbstractButton* button : pageButtons_->buttons())
        button->setChecked(pageButtons_->id(button) == index);
    pages_->setCurrentIndex(index);
    if (pages_->isHidden() && index != noPage) {
        // The view keeps its height, so that the buttons stay under the pointer.
        foldedHeight_ = height();
        view_->setMaximumHeight(view_->height());
        emit heightWanted(foldedHeight_ + layout()->spacing() + pages_->minimumHeight());
    }
    pages_->setVisible(index != noPage);
    if (index == noPage) {
        view_->setMaximumHeight(QWIDGETSIZE_MAX);
        layout()->activate();
        emit heightWanted(foldedHeight_);
    }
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
