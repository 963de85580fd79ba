#include "ui/canvas/overlay_painter.h"

#include "core/figure/constructed_paths.h"
#include "core/figure/outline.h"
#include "core/render/qt_values.h"
#include "core/scene/caption_seats.h"
#include "ui/canvas/glow_layer.h"
#include "ui/canvas/handle_marks.h"
#include "ui/style/theme.h"
#include "ui/tools/handles.h"
#include "ui/tools/parts.h"

#include <QPainter>
#include <QPalette>

namespace nearside {
namespace {

/// Of a larger selection, an even sample is outlined.
constexpr std::size_t mostOutlined = 1500;
/// More glows than this are painted together, without Qt.
constexpr std::size_t mostPaintedSingly = 30;
constexpr QColor doomColor(0xdc, 0x26, 0x26);
constexpr QColor tagColor(0x1e, 0x29, 0x3b);

/// It goes round a point's dot, and round a text or a measure where that is seated.
Path glowPathOf(const Scene& scene, Slot slot, const Existing& construction)
{
    if (const auto* point = construction.as<Point>())
        return Path::ellipse(
            Rect::around(plane::toPage(*point), dotRadiusOf(construction.body, construction.style) + 1));
    if (Path line = centreLineOf(construction); !line.empty())
        return line;
    const Rect box = boxOf(scene[slot], seatedValueOf(scene, slot));
    return box.empty() ? Path{} : Path::rectangle(box.grown(4), 3);
}

/// The lines that an element's glow follows.
std::vector<Polyline> tracksOf(const Scene& scene, Slot slot)
{
    if (!scene.exists(slot))
        return {};
    if (const std::optional<Existing> construction = Existing::of(scene[slot], scene.resolved(slot)))
        return glowPathOf(scene, slot, *construction).flattened();
    if (scene[slot].kind() != Kind::Line)
        return scene.outline(slot).flattened();
    const Course course = scene.course(slot);
    const bool hasBends = course.curve.empty() && course.points.size() > 2;
    return hasBends ? Path::rounded(course.points, scene[slot].style->cornerRadius).flattened()
                    : std::vector<Polyline>{course.points};
}

/// The selected elements in `area`, or an even sample of them.
std::vector<Slot> outlinedIn(const Scene& scene, const Selection& selection, const Rect& area)
{
    const auto ofEvery = [&](std::size_t step) {
        std::vector<Slot> found;
        for (std::size_t i = 0; i < selection.size(); i += step)
            if (scene.reach(selection[i]).intersects(area))
                found.push_back(selection[i]);
        return found;
    };
    // A first sample tells how much of the selection is there, and so how much to leave out.
    const std::size_t sampled = selection.size() / mostOutlined + 1;
    const std::size_t step = ofEvery(sampled).size() * sampled / mostOutlined + 1;
    if (selection.size() / step < 4 * mostOutlined)
        return ofEvery(step);
    std::vector<Slot> found = scene.unsortedIn(area);
    std::erase_if(found, [&](Slot slot) { return slot % step != 0 || !includes(selection, slot); });
    return found;
}

double glowWidthOf(const Element& element, double zoom, double spread)
{
    return std::min(element.style->width * zoom, 60.0) + spread;
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const Toolbox& toolbox, const Viewport& viewport,
                               const QPalette& palette)
    : painter_(painter), toolbox_(toolbox), context_(toolbox.context()), viewport_(viewport),
      accent_(palette.color(QPalette::Active, QPalette::Highlight)), paper_(palette.color(QPalette::Base)),
      ink_(palette.color(QPalette::Text))
{}

void OverlayPainter::paint(QPointF pointer)
{
    const Overlay& overlay = context_.overlay;
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    if (toolbox_.tool() == Tool::Select || kindOf(toolbox_.tool()).showsSelection)
        paintSelection();
    if (overlay.hovered && !includes(context_.editor.selection(), *overlay.hovered))
        paintHovered(*overlay.hovered);
    if (!overlay.band.empty()) {
        painter_.setPen(QPen(accent_, 1, overlay.bandTouches ? Qt::DashLine : Qt::SolidLine));
        painter_.setBrush(withOpacity(accent_, 0.08F));
        painter_.drawRect(
            toQt(viewport_.toScreen()(overlay.band).intersected(viewport_.screen().grown(4))).translated(0.5, 0.5));
    }
    paintGuides(overlay.guides);
    strokeSegments(overlay.aids, aidPen());
    strokeSegments(overlay.chosen, {withOpacity(accent_, 0.28F), 7, Qt::SolidLine, Qt::RoundCap});
    strokeSegments(overlay.doomed, {withOpacity(doomColor, 0.75F), 5, Qt::SolidLine, Qt::RoundCap});
    strokeSegments(overlay.sketch, {accent_, 2, Qt::SolidLine, Qt::RoundCap});
    for (const Point pin : overlay.pins)
        paintHandle(painter_, {Handle::Role::Point}, onScreen(pin), false, accent_, paper_);
    for (const Handle& handle : toolbox_.handles())
        if (viewport_.area().grown(20 * context_.pixel).contains(handle.at))
            paintHandle(painter_, handle, onScreen(handle.at), handle == overlay.handle, accent_, paper_);
    if (overlay.snap)
        paintSnap(*overlay.snap);
    if (!context_.typed.isEmpty())
        paintAmountField(pointer + QPointF(16, 18));
    else if (!overlay.readout.isEmpty())
        paintTag(overlay.readout, pointer + QPointF(16, 18), tagColor);
    painter_.restore();
}

void OverlayPainter::paintSelection()
{
    const Editor& editor = context_.editor;
    const Selection& selection = editor.selection();
    const Transform moved = context_.overlay.ghost.value_or(Transform{});
    if (!editor.selected() || !editor.selected()->frame() || toolbox_.tool() != Tool::Select)
        highlightMany(outlinedIn(editor.scene(), selection, moved.inverse()(viewport_.area())), 0.4F, 3, moved);
    const auto isLocked = [&](Slot slot) { return editor.page().isLocked(editor.scene()[slot]); };
    const bool locked = !selection.empty() && std::ranges::all_of(selection, isLocked);
    if (const auto frame = handleFrame(context_); frame && toolbox_.tool() == Tool::Select &&
                                                  !(context_.typing && isFreeText(editor.scene()[selection.front()]))) {
        strokeBox(*frame, locked ? Qt::DotLine : Qt::SolidLine, moved);
    }
    if (const std::optional<PartSelection> parts = editor.selectedParts())
        for (const Rect& box : boxesOfParts(*editor.selected(), *parts))
            markPart(*editor.selected()->frame(), box);
    else if (context_.typing && context_.typing->isOfPart() && editor.selected())
        markPart(*editor.selected()->frame(), context_.typing->boxOfPart());
    if (locked)
        paintPadlock(painter_, onScreen(editor.selectionFrame().at({1, 0})) + QPointF(14, -14), accent_, paper_);
    if (!editor.enteredGroup().empty())
        strokeBox(
            Frame::of(
                boxOf(editor.scene(), editor.scene().membersOf(editor.enteredGroup())).grown(18 * context_.pixel)),
            Qt::DashLine);
}

void OverlayPainter::paintHovered(Slot slot)
{
    highlight(slot, 0.28F, 5);
    const Scene& scene = context_.scene();
    if (const Id group = outermostGroup(scene.page(), scene[slot], context_.editor.enteredGroup()); !group.empty())
        strokeBox(Frame::of(boxOf(scene, scene.membersOf(group)).grown(10 * context_.pixel)), Qt::DashLine);
}

QRectF OverlayPainter::placedInView(QRectF box) const
{
    box.moveRight(std::min(box.right(), viewport_.screen().right - 2));
    box.moveTop(std::max(2.0, std::min(box.top(), viewport_.screen().bottom - box.height() - 2)));
    return box;
}

void OverlayPainter::paintAmountField(QPointF topLeft)
{
    const std::optional<Question>& question = context_.overlay.question;
    const QString prompt = question ? question->prompt + "  " : QString();
    const QFontMetricsF metrics(painter_.font());
    const double promptWidth = metrics.horizontalAdvance(prompt);
    const double typedWidth = metrics.horizontalAdvance(context_.typed);
    const QRectF box =
        placedInView({topLeft, QSizeF(promptWidth + std::max(typedWidth, 40.0) + 18, metrics.height() + 8)});
    painter_.setPen(QPen(question && question->isAnswered ? accent_ : doomColor, 1.5));
    painter_.setBrush(paper_);
    painter_.drawRoundedRect(box, 5, 5);
    const QRectF text = box.adjusted(8, 4, 0, -4);
    painter_.setPen(withOpacity(ink_, 0.55F));
    painter_.drawText(text, Qt::AlignVCenter, prompt);
    painter_.setPen(ink_);
    painter_.drawText(text.translated(promptWidth, 0), Qt::AlignVCenter, context_.typed);
    painter_.fillRect(QRectF(std::round(text.left() + promptWidth + typedWidth + 1), text.top(), 1, text.height()),
                      ink_);
}

void OverlayPainter::paintTag(const QString& text, QPointF topLeft, const QColor& color)
{
    const QRectF box = placedInView({topLeft, painter_.fontMetrics().size(0, text).grownBy({7, 2, 7, 2})});
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawRoundedRect(box, 5, 5);
    painter_.setPen(Qt::white);
    painter_.drawText(box, Qt::AlignCenter, text);
}

/// `spread` is how many pixels wider than the element's own stroke the glow is.
void OverlayPainter::highlight(Slot slot, float strength, double spread, const Transform& moved)
{
    const Element& element = context_.scene()[slot];
    QPainterPath path;
    for (const Polyline& track : tracksOf(context_.scene(), slot))
        addClipped(path, track, moved);
    const double width = glowWidthOf(element, viewport_.zoom(), spread);
    painter_.save();
    if (element.kind() == Kind::Line && !element.extras->labels.empty()) {
        // As the line does, the glow leaves a gap for each label.
        QRegion shown(toQt(viewport_.screen()).toAlignedRect());
        for (const PlacedText& text : context_.scene().figure(slot).texts)
            if (const Rect gap = text.toPage.then(moved).then(viewport_.toScreen())(text.box);
                gap.intersects(viewport_.screen()))
                shown -= toQt(gap.intersected(viewport_.screen())).toAlignedRect();
        painter_.setClipRegion(shown, Qt::IntersectClip);
    }
    painter_.strokePath(path, {withOpacity(accent_, strength), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter_.restore();
}

/// Where there are many, their glows leave no gaps for labels.
void OverlayPainter::highlightMany(std::span<const Slot> elements, float strength, double spread,
                                   const Transform& moved)
{
    if (elements.size() <= mostPaintedSingly) {
        for (const Slot slot : elements)
            highlight(slot, strength, spread, moved);
        return;
    }
    const double ratio = viewport_.pixelRatio();
    const Transform toPixels = moved.then(viewport_.toScreen()).then(Transform::scaling(ratio, ratio));
    GlowLayer glow;
    for (const Slot slot : elements) {
        const double width = glowWidthOf(context_.scene()[slot], viewport_.zoom(), spread) * ratio;
        for (const Polyline& track : tracksOf(context_.scene(), slot))
            for (std::size_t i = 1; i < track.size(); ++i)
                glow.add({toPixels(track[i - 1]), toPixels(track[i])}, width);
    }
    glow.paint(painter_, (toQt(viewport_.screen()).size() * ratio).toSize(), ratio, withOpacity(accent_, strength));
}

void OverlayPainter::strokeBox(const Frame& frame, Qt::PenStyle style, const Transform& moved)
{
    QPainterPath path;
    addClipped(path, Path::rectangle(frame.local()).transformed(frame.toPage()).flattened().front(), moved);
    painter_.strokePath(path, QPen(accent_, 1.25, style));
}

void OverlayPainter::markPart(const Frame& frame, const Rect& box)
{
    const Transform toScreen = frame.toPage().then(viewport_.toScreen());
    const Rect shown = box.intersected(toScreen.inverse()(viewport_.screen().grown(40)));
    if (shown.empty())
        return;
    painter_.setPen(QPen(accent_, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(withOpacity(accent_, context_.typing ? 0 : 0.12F));
    painter_.drawPath(toQt(Path::rectangle(shown).transformed(toScreen)));
}

void OverlayPainter::strokeSegments(std::span<const Segment> segments, const QPen& pen)
{
    QPainterPath path;
    for (const Segment& segment : segments)
        addClipped(path, Contour{{segment}}.path().flattened(context_.pixel / 4).front());
    painter_.strokePath(path, pen);
}

void OverlayPainter::addClipped(QPainterPath& path, std::span<const Point> polyline, const Transform& moved) const
{
    const Transform toScreen = moved.then(viewport_.toScreen());
    for (std::size_t from = 0, to = 1; to < polyline.size(); ++to) {
        const Line line{toScreen(polyline[from]), toScreen(polyline[to])};
        // Qt strokes each joint slowly, and a long curve seen from afar has many to a pixel.
        if (to + 1 < polyline.size() && line.startPoint.near(line.endPoint, 1))
            continue;
        if (const auto span = line.spanIn(viewport_.screen().grown(40))) {
            if (from == 0 || (*span)[0] > 0)
                path.moveTo(toQt(line.pointAt((*span)[0])));
            path.lineTo(toQt(line.pointAt((*span)[1])));
        }
        from = to;
    }
}

QPointF OverlayPainter::onScreen(Point point) const
{
    return toQt(viewport_.toScreen()(point));
}

} // namespace nearside
