// How the overlay says what a point has snapped to, and why.
#include "core/document/row_index.h"
#include "core/figure/outline.h"
#include "core/render/qt_values.h"
#include "ui/canvas/handle_marks.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/style/theme.h"
#include "ui/tools/parts.h"

#include <QPainterPath>

namespace nearside {
namespace {

constexpr QColor snapColor(0xea, 0x58, 0x0c);
constexpr QColor guideColor(0xe1, 0x1d, 0x74);

const char* tagOf(SnapKind kind)
{
    switch (kind) {
    case SnapKind::Endpoint: return QT_TRANSLATE_NOOP("OverlayPainter", "Endpoint");
    case SnapKind::Port: return QT_TRANSLATE_NOOP("OverlayPainter", "Port");
    case SnapKind::Centre: return QT_TRANSLATE_NOOP("OverlayPainter", "Centre");
    case SnapKind::Intersection: return QT_TRANSLATE_NOOP("OverlayPainter", "Intersection");
    case SnapKind::Midpoint: return QT_TRANSLATE_NOOP("OverlayPainter", "Midpoint");
    case SnapKind::OnLine: return QT_TRANSLATE_NOOP("OverlayPainter", "On line");
    default: return nullptr;
    }
}

const char* tagOf(AidKind kind)
{
    switch (kind) {
    case AidKind::Level: return QT_TRANSLATE_NOOP("OverlayPainter", "Level");
    case AidKind::Plumb: return QT_TRANSLATE_NOOP("OverlayPainter", "Plumb");
    case AidKind::Tangent: return QT_TRANSLATE_NOOP("OverlayPainter", "Tangent");
    case AidKind::Perpendicular: return QT_TRANSLATE_NOOP("OverlayPainter", "Perpendicular");
    case AidKind::Parallel: return QT_TRANSLATE_NOOP("OverlayPainter", "Parallel");
    case AidKind::Guide: return QT_TRANSLATE_NOOP("OverlayPainter", "Guide");
    case AidKind::Extension: return QT_TRANSLATE_NOOP("OverlayPainter", "Extension");
    case AidKind::Aligned: return QT_TRANSLATE_NOOP("OverlayPainter", "Aligned");
    default: return nullptr;
    }
}

} // namespace

QPen OverlayPainter::aidPen()
{
    return {withOpacity(snapColor, 0.7F), 1, Qt::DashLine, Qt::FlatCap};
}

void OverlayPainter::paintSnap(const Snap& snap)
{
    const Scene& scene = context_.scene();
    if (const auto target = snap.glue ? scene.page().elements.slotOf(snap.glue->element) : std::nullopt) {
        if (const std::optional<std::size_t> row = indexOfRow(scene[*target], *snap.glue)) {
            const TableBody& table = *scene[*target].as<TableBody>();
            const std::size_t first = table.partOf({*row, 0});
            markPart(table.frame, boxesOfParts(scene[*target], {first, first + table.columns.size() - 1}).front());
            return;
        }
        if (scene[*target].kind() != Kind::Solid || snap.kind == SnapKind::Shape)
            highlight(*target, 0.35F, 6);
        for (const Point port : scene[*target].frame() ? portsOf(scene[*target]) : Polyline{})
            paintHandle(painter_, {Handle::Role::NewPoint}, onScreen(scene[*target].frame()->at(port)), false, accent_,
                        paper_);
    }
    if (snap.kind == SnapKind::Shape)
        return;

    QStringList names;
    for (const Aid& aid : snap.aids) {
        paintAid(aid, snap.point);
        if (const char* name = tagOf(aid.kind))
            names << tr(name);
    }
    if (const Element* target = snap.glue ? scene.page().elements.find(snap.glue->element) : nullptr;
        target && target->kind() == Kind::Construction)
        names << tr("Point");
    else if (const char* name = tagOf(snap.kind))
        names << tr(name);
    names.removeDuplicates();
    paintSnapMark(painter_, snap.kind, onScreen(snap.point), snapColor);
    if (!names.empty())
        paintTag(names.join(" · "), onScreen(snap.point) + QPointF(12, -30), snapColor);
}

void OverlayPainter::paintAid(const Aid& aid, Point snapped)
{
    if (aid.source)
        strokeSegments(std::array{Segment{*aid.source}},
                       {withOpacity(snapColor, 0.35F), 6, Qt::SolidLine, Qt::RoundCap});
    // The grid and a ruler's guides are in sight already.
    if (aid.kind == AidKind::Grid || aid.kind == AidKind::Guide)
        return;
    if (aid.locus.isCircle()) {
        strokeSegments(Contour::circle(aid.locus.point, aid.locus.radius).segments, aidPen());
        return;
    }
    // It runs on a little, so that it shows even under the line that is being drawn along it.
    const Vector beyond = (snapped - aid.from).unit() * 40 * context_.pixel;
    strokeSegments(std::array{Segment{{aid.from, snapped + beyond}}}, aidPen());
}

void OverlayPainter::paintGuides(const Guides& guides)
{
    QPainterPath path;
    for (const Line& line : guides.alignments)
        addClipped(path, line.points());
    for (const Line& gap : guides.gaps) {
        addClipped(path, gap.points());
        const Vector tick = gap.vector().unit().perpendicular() * 4 * context_.pixel;
        for (const Point end : gap.points())
            addClipped(path, std::array{end - tick, end + tick});
    }
    painter_.strokePath(path.translated(0.5, 0.5), QPen(guideColor));
}

} // namespace nearside
