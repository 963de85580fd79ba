#pragma once

#include "core/base/color.h"
#include "ui/widgets/widgets.h"

#include <QAbstractButton>

namespace nearside {

/// Shows a colour, and drops down a palette of swatches, a field for its code, and the way to a full colour dialog.
class ColorButton : public QAbstractButton {
    Q_OBJECT

public:
    using Value = Color;

    ColorButton();

    /// Without a colour it says that there are several.
    void display(std::optional<Color> color);

    [[nodiscard]] QSize sizeHint() const override { return {42, controlSide}; }

signals:
    void edited(nearside::Color color, bool more);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSwatches();
    void showDialog();

    std::optional<Color> color_;
};

} // namespace nearside
