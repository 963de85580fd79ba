#include "ui/canvas/ruler_guides.h"

#include "core/document/coordinates.h"
#include "core/edit/pages.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/ruler_ticks.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace nearside {
namespace {

using Way = GuideDragger::Way;

auto& guidesRunning(Way way, auto& guides)
{
    return way == Way::Upright ? guides.upright : guides.level;
}

double placeAcross(Way way, Point point)
{
    return way == Way::Upright ? point.x : point.y;
}

} // namespace

GuideDragger::GuideDragger(Canvas& canvas, Editor& editor, Toolbox& toolbox)
    : QObject(&canvas), canvas_(canvas), editor_(editor), toolbox_(toolbox)
{
    canvas.installEventFilter(this);
    canvas.viewport()->installEventFilter(this);
    connect(&editor, &Editor::aboutToAct, this, &GuideDragger::cancel);
    connect(&editor, &Editor::pageShown, this, &GuideDragger::cancel);
}

void GuideDragger::drawFrom(QWidget& ruler, Way way)
{
    rulers_[&ruler] = way;
    ruler.installEventFilter(this);
}

std::optional<Qt::CursorShape> GuideDragger::cursor() const
{
    if (!drag_ && !hovered_)
        return std::nullopt;
    return (drag_ ? drag_->way : hovered_->way) == Way::Upright ? Qt::SplitHCursor : Qt::SplitVCursor;
}

bool GuideDragger::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched != &canvas_ && filterMouse(watched, *static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu: return drag_.has_value();
    case QEvent::KeyPress:
        if (!drag_ || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        cancel();
        return true;
    default: return false;
    }
}

bool GuideDragger::filterMouse(const QObject* watched, const QMouseEvent& event)
{
    const QPointF position = canvas_.viewport()->mapFromGlobal(event.globalPosition());
    const Point at{position.x(), position.y()};
    const bool isLeft = event.button() == Qt::LeftButton;
    if (drag_) {
        dragTo(at, event.modifiers());
        if (isLeft && event.type() == QEvent::MouseButtonRelease)
            drop();
        return true;
    }
    const auto ruler = rulers_.find(watched);
    const bool isOnRuler = ruler != rulers_.end();
    // A double click on a guide is the tool's, which starts a text there.
    const bool presses = isLeft && (event.type() == QEvent::MouseButtonPress ||
                                    (isOnRuler && event.type() == QEvent::MouseButtonDblClick));
    hovered_ = !isOnRuler && (presses || !event.buttons()) ? guideToTakeAt(at, event.modifiers()) : std::nullopt;
    if (!presses || (!isOnRuler && !hovered_))
        return false;
    const Drag drag = isOnRuler ? Drag{.way = ruler->second, .pressedAt = at}
                                : Drag{hovered_->way, hovered_->place, hovered_->place, at};
    canvas_.setFocus();
    editor_.settle();
    drag_ = drag;
    return true;
}

std::optional<GuideDragger::Guide> GuideDragger::guideToTakeAt(Point onScreen, Qt::KeyboardModifiers keys) const
{
    constexpr double reachPixels = 4;
    const ToolContext& context = toolbox_.context();
    const Point at = canvas_.view().toPage()(onScreen);
    std::optional<Guide> nearest;
    double reach = reachPixels * context.pixel;
    for (const Way way : {Way::Upright, Way::Level}) {
        for (const double place : guidesRunning(way, editor_.page().header.guides)) {
            if (const double distance = std::abs(place - placeAcross(way, at)); distance <= reach) {
                reach = distance;
                nearest = Guide{way, place};
            }
        }
    }
    if (!nearest || keys != Qt::NoModifier || toolbox_.tool() != Tool::Select || toolbox_.inGesture() ||
        context.typing || canvas_.isReadyToPan())
        return std::nullopt;
    const auto isNear = [&](const Handle& handle) { return handle.at.near(at, context.reach()); };
    const bool isInSelection = !editor_.selection().empty() && editor_.selectionFrame().bounds().contains(at);
    if (isInSelection || context.overlay.handle || std::ranges::any_of(toolbox_.handles(), isNear) ||
        !context.hitsAt(at).empty())
        return std::nullopt;
    return nearest;
}

/// It lands on an end, a middle or a centre under the pointer, or else on a tick of the ruler. With Ctrl it lands on a
/// tenth of a tick.
void GuideDragger::dragTo(Point onScreen, Qt::KeyboardModifiers keys)
{
    drag_->pointer = onScreen;
    drag_->hasMoved = drag_->hasMoved || !onScreen.near(drag_->pressedAt, ToolContext::slipPixels);
    if (!drag_->hasMoved)
        return;
    const Viewport& view = canvas_.view();
    const RulerTicks ticks(editor_.page().header.units, view.zoom());
    const double parts = keys.testFlag(Qt::ControlModifier) ? 10 : 1;
    const double index = ticks.indexAt(placeAcross(drag_->way, view.toPage()(onScreen)));
    const Snap snap = snapPoint(editor_.scene(), view.toPage()(onScreen),
                                {.radius = toolbox_.context().reach(), .surroundings = view.area()});
    const bool isOnAPoint = parts == 1 && snap.kind < SnapKind::OnLine;
    const double place =
        tidied(isOnAPoint ? placeAcross(drag_->way, snap.point) : ticks.placeOf(std::round(index * parts) / parts)) +
        0.0;
    drag_->to = view.screen().contains(onScreen) && fitsInFile(place) ? std::optional(place) : std::nullopt;
    canvas_.viewport()->update();
}

void GuideDragger::drop()
{
    const Drag drag = *drag_;
    cancel();
    if (drag.from && !drag.hasMoved)
        editor_.select({}); // As any click on nothing does.
    if (drag.from == drag.to)
        return;
    if (!drag.from && guidesRunning(drag.way, editor_.page().header.guides).size() >= RulerGuides::most) {
        emit editor_.refused(tr("A page can have at most %L1 guides each way.").arg(RulerGuides::most));
        return;
    }
    const QString moved = drag.to ? tr("Move Guide") : tr("Remove Guide");
    editor_.commit(drag.from ? moved : tr("Add Guide"), editHeader(editor_.page(), [&](PageHeader& header) {
                       std::vector<double>& places = guidesRunning(drag.way, header.guides);
                       std::erase(places, drag.from);
                       if (drag.to)
                           places.push_back(*drag.to);
                       header.guides.normalise();
                   }));
}

void GuideDragger::cancel()
{
    hovered_.reset();
    if (std::exchange(drag_, {}))
        canvas_.viewport()->update();
}

void GuideDragger::paint(QPainter& painter) const
{
    const Viewport& view = canvas_.view();
    const Rect screen = view.screen();
    const QColor ink(isDark(canvas_.palette()) ? 0x22d3ee : 0x0891b2);
    const auto paintGuide = [&](Way way, double place, float opacity) {
        const Point at = view.toScreen()(Point{place, place});
        const double hair = 1 / view.pixelRatio();
        const Rect line = way == Way::Upright ? Rect{at.x, 0, at.x, screen.bottom} : Rect{0, at.y, screen.right, at.y};
        if (screen.intersects(line))
            painter.fillRect(
                QRectF(line.left - hair / 2, line.top - hair / 2, line.width() + hair, line.height() + hair),
                withOpacity(ink, opacity));
    };
    for (const Way way : {Way::Upright, Way::Level})
        for (const double place : guidesRunning(way, editor_.page().header.guides))
            if (!drag_ || drag_->way != way || drag_->from != place)
                paintGuide(way, place, 0.55F);
    if (!drag_ || !drag_->to)
        return;
    paintGuide(drag_->way, *drag_->to, 1);
    if (drag_->hasMoved)
        paintReadout(painter);
}

void GuideDragger::paintReadout(QPainter& painter) const
{
    const RulerTicks ticks(editor_.page().header.units, canvas_.view().zoom());
    const QString text = QString::fromStdString(ticks.units.text(*drag_->to, ticks.decimals + 1));
    QRectF box({drag_->pointer.x + 14, drag_->pointer.y + 14}, painter.fontMetrics().size(0, text) + QSize(12, 6));
    box.moveRight(std::min(box.right(), canvas_.view().screen().right));
    box.moveBottom(std::min(box.bottom(), canvas_.view().screen().bottom));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(canvas_.palette().toolTipBase());
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(canvas_.palette().color(QPalette::ToolTipText));
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace nearside
