#include "ui/widgets/number_field.h"

#include "core/base/expression.h"
#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTimer>
#include <QToolTip>

namespace nearside {
namespace {

Units unitsToShow(NumberField::Quantity quantity, const Units& page)
{
    using enum NumberField::Quantity;
    if (quantity == Length)
        return page;
    if (quantity == Number || page.unit == LengthUnit::Px)
        return {};
    const bool isMetric = page.unit != LengthUnit::In && page.unit != LengthUnit::Pt;
    return {quantity == SizeOnPaper && isMetric ? LengthUnit::Mm : LengthUnit::Pt};
}

} // namespace

NumberField::NumberField(Options options) : options_(std::move(options))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccelerated(true);
    setButtonSymbols(NoButtons);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    keepControlKeys(this);
    lineEdit()->setPlaceholderText(tr("Mixed"));
    if (!options_.tag.isEmpty())
        lineEdit()->setTextMargins(
            std::max(fontMetrics().horizontalAdvance(options_.tag), fontMetrics().horizontalAdvance('W')) + 4, 0, 0, 0);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typing_ = true; });
}

void NumberField::setPageUnits(const Units& units)
{
    const Units shown = unitsToShow(options_.quantity, units);
    if (std::exchange(units_, shown) != shown)
        showValue();
}

int NumberField::decimals() const
{
    return std::max(2, units_.usualDecimals());
}

void NumberField::display(std::optional<double> value)
{
    if (std::exchange(value_, value) != value || !typing_)
        showValue();
}

void NumberField::showValue()
{
    typing_ = false;
    const QString text = value_ ? textOf(*value_) : QString();
    if (text != lineEdit()->text()) {
        lineEdit()->setText(text);
        lineEdit()->setCursorPosition(0);
    }
}

QString NumberField::textOf(double value) const
{
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString unit = units_.unit == LengthUnit::Px ? options_.unit : ' ' + QString::fromUtf8(nameOf(units_.unit));
    return plain.toString(roundToDecimals(units_.fromPage(value), decimals()), 'f', QLocale::FloatingPointShortest) +
           unit;
}

std::optional<double> NumberField::typedNumber() const
{
    const QString typed = text().remove(options_.unit).trimmed();
    const std::string plain = typed.toStdString();
    if (const auto value = options_.quantity == Quantity::Number ? evaluate(plain) : units_.parse(plain))
        return value;
    // The locale may have digits of its own, or group them.
    bool isLocal = false;
    const double local = locale().toDouble(typed, &isLocal);
    return isLocal && std::isfinite(local) ? std::optional(units_.toPage(local)) : std::nullopt;
}

bool NumberField::finishTyping()
{
    if (!typing_)
        return true;
    const std::optional<double> number = typedNumber();
    const bool isBlank = text().trimmed().isEmpty();
    const auto [least, most] = options_.range;
    spinning_ = false;
    showValue();
    if (number && *number >= least && *number <= most) {
        emit edited(*number, false);
    } else if (!isBlank) {
        QToolTip::showText(mapToGlobal(rect().center()),
                           tr("Type a number from %1 to %2.").arg(textOf(least), textOf(most)), this);
        return false;
    }
    return true;
}

void NumberField::stepBy(int steps)
{
    if (!finishTyping() || !value_)
        return;
    // In other units than pixels a step is a power of ten of about the same size.
    const double step =
        units_ == Units{} ? options_.step : std::pow(10, std::ceil(std::log10(units_.fromPage(options_.step) * 0.7)));
    const double next = tidied(units_.toPage(roundToDecimals(units_.fromPage(*value_) + steps * step, decimals())));
    emit edited(std::clamp(next, options_.range.least, options_.range.most), std::exchange(spinning_, true));
    selectAll();
}

QAbstractSpinBox::StepEnabled NumberField::stepEnabled() const
{
    return value_ ? StepUpEnabled | StepDownEnabled : StepNone;
}

QSize NumberField::sizeHint() const
{
    return {52, controlSide};
}

bool NumberField::event(QEvent* event)
{
    // With no typing to undo, these keys belong to the document.
    if (event->type() == QEvent::ShortcutOverride && !typing_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QAbstractSpinBox::event(event);
}

/// Enter and Esc go on to the pane, which gives up the focus.
void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (pressedKey(*event) == Qt::Key_Return) {
        event->setAccepted(!finishTyping());
        selectAll();
    } else if (pressedKey(*event) == Qt::Key_Escape) {
        showValue();
        event->ignore();
    } else {
        QAbstractSpinBox::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    QAbstractSpinBox::focusInEvent(event);
    // Later, since the click that brought the focus has yet to place the cursor.
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !typing_)
                selectAll();
        });
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    finishTyping();
    spinning_ = false;
    QAbstractSpinBox::focusOutEvent(event);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QAbstractSpinBox::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(lineEdit()->geometry().adjusted(2, 0, 0, 0), Qt::AlignVCenter, options_.tag);
}

} // namespace nearside
