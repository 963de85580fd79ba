#include "ui/canvas/formula_preview.h"

#include "core/tex/source.h"
#include "ui/canvas/lone_formula.h"
#include "ui/style/core_text.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace nearside {
namespace {

// In pixels.
constexpr int cardPadding = 8;
constexpr int cardGap = 8;
constexpr double smallestPreviewed = 22;
constexpr double largestPreviewed = 32;

} // namespace

FormulaPreview::FormulaPreview(QWidget* parent) : QWidget(parent)
{
    setObjectName("formulaPreview");
    setAccessibleName(tr("Preview of the formula"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void FormulaPreview::setFormula(TextRun formula, Style style, bool isAlone, int missingSigns)
{
    // The label's own colour may be meant for a dark fill.
    formula.format = {.bold = formula.format.bold, .math = true};
    style.textColor = Style{}.textColor;
    style.fontSize = smallestPreviewed;
    layout_ = layOutFormula(formula, style, isAlone);
    reminder_ = missingSigns > 0 ? tr("End it with %1").arg(QString(missingSigns, '$')) : QString();
    const std::optional<tex::Mistake> mistake = tex::mistakeIn(formula.text);
    hasMistake_ = mistake.has_value();
    setAccessibleDescription(mistake ? mistakeText(mistake->cause) : reminder_);
    update();
}

void FormulaPreview::showBeside(const QRectF& text, const QRectF& caret, double fontPixels)
{
    const QRect room = parentWidget()->rect().marginsRemoved(QMargins() + cardGap);
    const QSize words =
        reminder_.isEmpty() ? QSize(0, 0) : fontMetrics().size(0, reminder_) + QSize(0, cardPadding / 2);
    scale_ = std::min({std::clamp(fontPixels, smallestPreviewed, hasMistake_ ? smallestPreviewed : largestPreviewed) /
                           smallestPreviewed,
                       (room.width() - 2 * cardPadding) / std::max(layout_->size.x, 1.0),
                       room.height() / 2.0 / std::max(layout_->size.y, 1.0)});
    const QSize size(std::max(qCeil(layout_->size.x * scale_), words.width()) + 2 * cardPadding,
                     qCeil(layout_->size.y * scale_) + words.height() + 2 * cardPadding);

    const auto under = [](const QRectF& box) { return box.bottom() + cardGap; };
    const auto over = [&](const QRectF& box) { return box.top() - cardGap - size.height(); };
    const std::array tops{under(text), over(text), under(caret), over(caret)};
    const auto* fitting = std::ranges::find_if(
        tops, [&](double top) { return top >= room.top() && top + size.height() <= room.bottom(); });
    const double left =
        std::max<double>(std::min<double>(caret.left() - cardPadding, room.right() - size.width()), room.left());
    setGeometry({QPoint(qRound(left), fitting == tops.end() ? room.top() : qRound(*fitting)), size});
    show();
}

void FormulaPreview::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double cornerRadius = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + 0.5), cornerRadius, cornerRadius);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().marginsRemoved(QMargins() + cardPadding), Qt::AlignLeft | Qt::AlignBottom, reminder_);
    painter.translate(cardPadding, cardPadding);
    painter.scale(scale_, scale_);
    paintLayout(painter, layout_, {}, isDark(palette()));
}

} // namespace nearside
