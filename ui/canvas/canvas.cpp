#include "ui/canvas/canvas.h"

#include "core/base/error.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "core/render/black_and_white.h"
#include "core/render/sheet.h"
#include "ui/canvas/backdrop.h"
#include "ui/canvas/description.h"
#include "ui/canvas/handle_marks.h"
#include "ui/canvas/label_editor.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/canvas/ruler.h"
#include "ui/canvas/ruler_guides.h"
#include "ui/canvas/transfer.h"
#include "ui/style/theme.h"
#include "ui/tools/compound_sorts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputMethod>
#include <QMimeData>

namespace nearside {
namespace {

/// Round more elements than this, the room that the index spares for their text is too little to see.
constexpr std::size_t mostMeasured = 2000;

Rect boundsToFit(const Scene& scene)
{
    const Rect reach = scene.reach();
    return scene.page().elements.size() > mostMeasured ? reach : paintedBounds(scene, scene.unsortedIn(reach));
}

Rect paperAreaOf(const Page& page)
{
    return page.header.paper ? page.header.paper->area() : Rect{};
}

/// A page is first shown whole, with its paper, and no larger than life unless it would be a speck.
void fitFirstView(Viewport& view, const Scene& scene)
{
    constexpr double largestSpeck = 16;
    const Rect bounds = boundsToFit(scene).united(paperAreaOf(scene.page()));
    view.fit(bounds, std::max(bounds.width(), bounds.height()) < largestSpeck ? Viewport::mostZoom : 1);
}

} // namespace

Canvas::Canvas(Editor& editor, Toolbox& toolbox, QWidget* parent)
    : QGraphicsView(parent), editor_(editor), toolbox_(toolbox), topRuler_(new Ruler(Qt::Horizontal, *this, editor)),
      leftRuler_(new Ruler(Qt::Vertical, *this, editor)), guides_(new GuideDragger(*this, editor, toolbox))
{
    setObjectName("canvas");
    setAccessibleName(tr("Drawing"));
    setScene(&items_);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    guides_->drawFrom(*topRuler_, GuideDragger::Way::Level);
    guides_->drawFrom(*leftRuler_, GuideDragger::Way::Upright);

    edgeScroll_.setInterval(16);
    connect(&edgeScroll_, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    connect(&editor, &Editor::damaged, this, [this](const std::vector<Rect>& areas) {
        tiles_.invalidate(areas);
        if (editor_.page().header.blackAndWhite)
            tiles_.invalidate(areasRestyledBy(editor_.scene(), areas));
        sharp_ = sharp_ && areas.empty();
        viewport()->update();
    });
    connect(&editor, &Editor::opened, this, [this] {
        pageViews_.clear();
        shownPage_.clear();
    });
    connect(&editor, &Editor::pageShown, this, &Canvas::showPage);
    connect(&editor, &Editor::changed, this, [this] { fitsOnResize_ = false; });
    connect(&editor, &Editor::updated, this, [this] {
        followSetup();
        setAccessibleDescription(selectionDescription(editor_));
        viewport()->update();
    });
    connect(&toolbox, &Toolbox::overlayChanged, this, [this] {
        updateCursor();
        viewport()->update();
    });
    connect(&toolbox, &Toolbox::typingStarted, this, &Canvas::beginTyping);
    connect(&toolbox, &Toolbox::typingEnding, this, [this] {
        QGuiApplication::inputMethod()->commit();
        std::exchange(labelEditor_, nullptr)->finish();
    });
    showPage();
}

void Canvas::showPage()
{
    if (!shownPage_.empty())
        pageViews_[shownPage_] = view_;
    shownPage_ = editor_.page().id;
    tiles_.clear();
    shownSetup_.setUpLike(editor_.page().header);
    shownSetup_.background = editor_.page().header.background;
    placeRulers();
    const auto known = pageViews_.find(shownPage_);
    if (known != pageViews_.end())
        view_ = known->second;
    else
        fitFirstView(view_, editor_.scene());
    viewMoved();
    fitsOnResize_ = known == pageViews_.end();
}

/// New paper is brought into view, and so is a grid that the user has just chosen.
void Canvas::followSetup()
{
    const PageHeader& header = editor_.page().header;
    const PageHeader before = shownSetup_;
    shownSetup_.setUpLike(header);
    shownSetup_.background = header.background;
    // In black and white the paper stays white, but its colour decides what shows.
    if (header.blackAndWhite != before.blackAndWhite ||
        (header.blackAndWhite && header.background != before.background)) {
        tiles_.clear();
        sharp_ = false;
    }
    placeRulers();
    // A spacing that only follows the units is no choice of a grid.
    const bool choseGrid = header.grid.kind != before.grid.kind || (header.grid.printed && !before.grid.printed) ||
                           (header.grid.spacing != before.grid.spacing && header.units == before.units);
    if (choseGrid)
        setGrid(true);
    if (header.paper && header.paper != before.paper) {
        fitFirstView(view_, editor_.scene());
        viewMoved();
    }
}

bool Canvas::hasRulers() const
{
    return rulersChosen_.value_or(wantsRulers(editor_.page().header));
}

void Canvas::setRulers(bool on)
{
    rulersChosen_ = on == wantsRulers(editor_.page().header) ? std::nullopt : std::optional(on);
    placeRulers();
}

void Canvas::placeRulers()
{
    const int room = hasRulers() ? Ruler::thickness : 0;
    if (viewportMargins().top() != room)
        setViewportMargins(room, room, 0, 0);
    topRuler_->setGeometry(0, 0, width(), room);
    leftRuler_->setGeometry(0, room, room, height() - room);
    topRuler_->setVisible(room > 0);
    leftRuler_->setVisible(room > 0);
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    placeRulers();
    setSceneRect(viewport()->rect());
    const bool fits = fitsOnResize_;
    viewMoved();
    if (fits) {
        fitFirstView(view_, editor_.scene());
        viewMoved();
    }
    fitsOnResize_ = fits;
}

void Canvas::viewMoved()
{
    fitsOnResize_ = false;
    view_.resize({static_cast<double>(viewport()->width()), static_cast<double>(viewport()->height())},
                 devicePixelRatioF());
    toolbox_.setView(view_.area(), 1 / view_.zoom());
    if (labelEditor_)
        labelEditor_->place();
    if (toolbox_.inGesture())
        toolbox_.move(pointer());
    else
        toolbox_.leave();
    viewport()->update();
    emit viewChanged();
}

void Canvas::scrollBy(Vector pixels)
{
    view_.scrollBy(pixels);
    viewMoved();
}

void Canvas::zoomTo(double zoom, std::optional<Point> fixed)
{
    view_.zoomTo(zoom, fixed.value_or(view_.screen().centre()));
    viewMoved();
}

void Canvas::zoomToFit()
{
    const Rect drawing = boundsToFit(editor_.scene());
    view_.fit(drawing.empty() ? paperAreaOf(editor_.page()) : drawing);
    viewMoved();
}

void Canvas::zoomToSelection()
{
    const Selection& selection = editor_.selection();
    view_.fit(selection.size() > mostMeasured ? editor_.selectionFrame().bounds()
                                              : paintedBounds(editor_.scene(), selection));
    viewMoved();
}

void Canvas::reveal(const Rect& box)
{
    view_.reveal(box);
    viewMoved();
}

void Canvas::revealWhole(const Rect& box)
{
    if (!box.empty() && !view_.area().encloses(box))
        view_.fit(box, view_.zoom());
    viewMoved();
}

void Canvas::setGrid(bool on)
{
    toolbox_.setGrid(on);
    viewport()->update();
}

void Canvas::insertData(const QMimeData& data, std::optional<Point> at)
{
    toolbox_.setTool(Tool::Select);
    if (holdsLongGraphText(data)) {
        emit longTextArrived(data.text(), at);
        return;
    }
    try {
        if (const Notes notes = insert(editor_, data, view_.area(), at); !notes.empty())
            emit noted(notes);
        // Nobody chose the size of a diagram that was laid out or constructed just now.
        const Element* first = editor_.selection().empty() ? nullptr : &editor_.scene()[editor_.selection().front()];
        if (first && (!first->extras->fromText.empty() || (first->kind() == Kind::Construction && data.hasText())))
            revealWhole(editor_.selectionFrame().bounds());
    } catch (const Error& error) {
        emit failed(error.what());
    }
}

void Canvas::paste(std::optional<Point> at)
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
        insertData(*data, at);
}

Point Canvas::clearPlaceFor(Vector size) const
{
    const Rect area = view_.area();
    const Vector step = size / 2 + Vector{10, 10};
    std::vector<Point> places;
    for (int row = -5; row <= 5; ++row)
        for (int column = -5; column <= 5; ++column)
            places.push_back(area.centre() + Vector{step.x * column, step.y * row});
    std::ranges::stable_sort(places, {}, [&](Point place) { return place.distanceTo(area.centre() + Vector{1, 1}); });
    const auto clear = std::ranges::find_if(places, [&](Point place) {
        const Rect box = Rect::between(place - size / 2, place + size / 2);
        return area.encloses(box) && editor_.scene().unsortedIn(box.grown(8)).empty();
    });
    return clear == places.end() ? area.centre() : *clear;
}

void Canvas::placeCompound(const CompoundSort& sort)
{
    // It grows down and to the right from its first part, which is about this far into its room.
    constexpr Vector lead{90, 40};
    const Rect atPointer = Rect::between(pointer().at - lead, pointer().at - lead + sort.room / 2);
    const auto isInTheWay = [&](Slot slot) { return !isContainer(editor_.scene()[slot]); };
    const bool fitsAtPointer =
        toolbox_.context().pointer && std::ranges::none_of(editor_.scene().unsortedIn(atPointer), isInTheWay);
    setFocus();
    toolbox_.placeCompound(sort, fitsAtPointer ? pointer().at : clearPlaceFor(sort.room) - sort.room / 2 + lead);
}

void Canvas::revealSelectedPart()
{
    if (const std::optional<PartSelection> parts = editor_.selectedParts())
        reveal(editor_.selected()->frame()->toPage()(boxOfPart(*editor_.selected(), parts->cursor)));
}

void Canvas::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    // The window may have gone to another screen.
    view_.resize(view_.screen().bottomRight() - Point{}, devicePixelRatioF());
    const bool dark = isDark(palette());
    const bool welcomes = editor_.page().elements.empty() && !toolbox_.inGesture();
    QColor paper = paperColor(editor_.page(), dark);
    const PageHeader& header = editor_.page().header;
    const bool showsGrid = hasGrid() || header.grid.printed;
    if (showsGrid || welcomes || header.paper) { // Otherwise the tiles can be opaque.
        paintPaper(*painter, view_, editor_.page(), palette());
        paper = Qt::transparent;
    }
    if (showsGrid)
        paintGrid(*painter, view_, header, palette());
    if (welcomes)
        paintWelcome(*painter, view_, palette());
    sharp_ = tiles_.paint(*painter, editor_.scene(), view_, dark, paper);
    if (!sharp_)
        QTimer::singleShot(0, viewport(), qOverload<>(&QWidget::update));
    guides_->paint(*painter);
    OverlayPainter(*painter, toolbox_, view_, palette()).paint(position_);
}

void Canvas::beginTyping()
{
    if (const Typing& typing = *toolbox_.typing(); typing.isOfPart())
        reveal(typing.place().toPage(typing.place().box));
    else if (editor_.selected())
        reveal(editor_.selectionFrame().bounds());
    labelEditor_ = new LabelEditor(*toolbox_.typing(), view_, *viewport());
    if (editor_.page().header.blackAndWhite)
        labelEditor_->giveBackground();
    items_.addItem(labelEditor_);
    connect(labelEditor_, &LabelEditor::done, &toolbox_, &Toolbox::finishTyping);
    setFocus();
    labelEditor_->setFocus();
}

void Canvas::updateCursor()
{
    const Overlay& overlay = toolbox_.context().overlay;
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (grab_ == Grab::Pan || spaceHeld_)
        shape = grab_ == Grab::Pan ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    else if (toolbox_.tool() == Tool::Text || (labelEditor_ && itemAt(position_.toPoint())))
        shape = Qt::IBeamCursor;
    else if (toolbox_.tool() != Tool::Select)
        shape = Qt::CrossCursor;
    else if (overlay.handle)
        shape = cursorFor(*overlay.handle);
    else
        shape = guides_->cursor().value_or(shape);
    viewport()->setCursor(shape);
}

} // namespace nearside
