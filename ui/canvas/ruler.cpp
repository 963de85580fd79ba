#include "ui/canvas/ruler.h"

#include "core/base/number.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/ruler_ticks.h"

#include <QPainter>

namespace nearside {

bool wantsRulers(const PageHeader& header)
{
    return header.units != Units{} || header.paper || !header.guides.empty();
}

Ruler::Ruler(Qt::Orientation orientation, Canvas& canvas, const Editor& editor)
    : QWidget(&canvas), isLevel_(orientation == Qt::Horizontal), canvas_(canvas), editor_(editor)
{
    setObjectName(isLevel_ ? "topRuler" : "leftRuler");
    setAccessibleName(isLevel_ ? tr("Top ruler") : tr("Left ruler"));
    setToolTip(tr("Drag out a guide. Drag it back to remove it."));
    setCursor(isLevel_ ? Qt::SplitVCursor : Qt::SplitHCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&editor, &Editor::updated, this, qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::pointerMoved, this, [this](Point at) {
        pointer_ = isLevel_ ? at.x : at.y;
        update();
    });
}

double Ruler::shownAt(double place) const
{
    const Point at = canvas_.view().toScreen()(Point{place, place});
    return isLevel_ ? at.x + thickness : at.y;
}

QRectF Ruler::markAt(double place, double length) const
{
    const double hair = 1 / devicePixelRatioF();
    const double along = std::clamp(shownAt(place) - hair / 2, -1.0, static_cast<double>(width() + height()));
    return isLevel_ ? QRectF(along, thickness - length, hair, length) : QRectF(thickness - length, along, length, hair);
}

void Ruler::paintEvent(QPaintEvent* /*event*/)
{
    const PageHeader& header = editor_.page().header;
    QPainter painter(this);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.fillRect(rect(), palette().window());
    if (header.paper) {
        const Rect paper = header.paper->area();
        painter.fillRect(markAt(0, thickness) | markAt(isLevel_ ? paper.right : paper.bottom, thickness),
                         palette().base());
    }
    paintTicks(painter);
    if (pointer_)
        painter.fillRect(markAt(*pointer_, thickness), palette().link());
    painter.fillRect(isLevel_ ? QRect(0, thickness - 1, width(), 1) : QRect(thickness - 1, 0, 1, height()),
                     palette().mid());
    if (isLevel_) {
        const QRect corner(0, 0, thickness, thickness);
        painter.fillRect(corner, palette().window());
        painter.drawText(corner, Qt::AlignCenter, QString::fromUtf8(nameOf(header.units.unit)));
    }
}

void Ruler::paintTicks(QPainter& painter) const
{
    const RulerTicks ticks(editor_.page().header.units, canvas_.view().zoom());
    const Rect area = canvas_.view().area();
    // The label of a tick that has scrolled out of view may still show.
    const auto first = static_cast<std::int64_t>(ticks.indexAt(isLevel_ ? area.left : area.top)) - RulerTicks::perLabel;
    const auto last = static_cast<std::int64_t>(ticks.indexAt(isLevel_ ? area.right : area.bottom)) + 1;
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    for (std::int64_t index = first; index <= last; ++index) {
        const double place = ticks.placeOf(static_cast<double>(index));
        const bool hasLabel = index % RulerTicks::perLabel == 0;
        const int length = index % (RulerTicks::perLabel / 2) == 0 ? 7 : 4;
        painter.fillRect(markAt(place, hasLabel ? thickness - 4 : length), palette().dark());
        if (!hasLabel)
            continue;
        const double amount = roundToDecimals(static_cast<double>(index) * ticks.step, ticks.decimals);
        const QString label = plain.toString(amount, 'f', QLocale::FloatingPointShortest);
        constexpr int baseline = 11;
        painter.save();
        if (isLevel_) {
            painter.translate(std::round(shownAt(place)) + 3, baseline);
        } else {
            painter.translate(baseline,
                              std::round(shownAt(place)) + 3 + painter.fontMetrics().horizontalAdvance(label));
            painter.rotate(-90);
        }
        painter.drawText(0, 0, label);
        painter.restore();
    }
}

} // namespace nearside
