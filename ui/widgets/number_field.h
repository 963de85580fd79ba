#pragma once

#include "core/document/style.h"
#include "core/document/units.h"

#include <QAbstractSpinBox>

#include <optional>

namespace nearside {

/// A number to type or spin. It shows a rounded value, and reports one only when the user gives one.
/// It takes arithmetic, and for a length any unit. The value and the range of a length are in the page's pixels.
class NumberField : public QAbstractSpinBox {
    Q_OBJECT

public:
    using Value = double;
    enum class Quantity {
        Number,
        Length,      ///< A real size, at the page's scale.
        SizeOnPaper, ///< Such as a line's width. It is too small for most units, so it shows in px, mm or pt.
        FontSize,    ///< In px or pt.
    };
    struct Options {
        Range range;
        double step = 1;
        QString tag;  ///< A letter or two before the number.
        QString unit; ///< After a plain number.
        Quantity quantity = Quantity::Number;
    };

    explicit NumberField(Options options);

    void setPageUnits(const Units& units);
    /// Without a value it says that there are several. Typing that is under way outlives a display of the same value.
    void display(std::optional<double> value);
    /// Reports what has been typed, if anything has. False if that is no number in range, which the user is told.
    bool finishTyping();

    void stepBy(int steps) override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// `more` says that this goes on from the last value, in one spin.
    void edited(double value, bool more);

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showValue();
    [[nodiscard]] QString textOf(double value) const;
    [[nodiscard]] std::optional<double> typedNumber() const;
    [[nodiscard]] int decimals() const;

    Options options_;
    Units units_; ///< What is shown. For a plain number they are pixels, which convert nothing.
    std::optional<double> value_;
    bool typing_ = false;
    bool spinning_ = false;
};

} // namespace nearside
