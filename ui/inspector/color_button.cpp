#include "ui/inspector/color_button.h"

#include "core/encoding/css_color.h"
#include "core/render/qt_values.h"
#include "ui/inspector/swatches.h"
#include "ui/widgets/icon_grid.h"
#include "ui/widgets/previews.h"
#include "ui/widgets/widgets.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QStyleOptionComboBox>
#include <QStylePainter>
#include <QToolButton>
#include <QToolTip>

namespace nearside {
namespace {

QString codeOf(Color color)
{
    return QString::fromStdString(color.hex());
}

Color fromQtColor(const QColor& color)
{
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return color.alpha() == 0 ? Color{}
                              : Color{byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

IconGrid* swatchGrid()
{
    constexpr int cell = 26;
    auto* grid = new IconGrid(ColorButton::tr("Swatches"), swatchSize, {cell, cell});
    for (std::size_t shade = 0; shade < shadeCount; ++shade)
        for (const Hue& hue : hues)
            grid->add(codeOf(hue.shade(shade)), swatch(hue.shade(shade)), hue.title() + ' ' + codeOf(hue.shade(shade)));
    grid->setFixedSize(cell * static_cast<int>(hues.size()) + 1, cell * static_cast<int>(shadeCount));
    return grid;
}

/// Below the button, or above it where the screen ends.
void dropDown(QWidget& popup, const QWidget& button)
{
    popup.adjustSize();
    const QRect screen = button.screen()->availableGeometry();
    QRect box(button.mapToGlobal(QPoint(0, button.height() + 2)), popup.size());
    if (box.bottom() > screen.bottom())
        box.moveBottom(button.mapToGlobal(QPoint(0, -3)).y());
    box.moveRight(std::min(box.right(), screen.right()));
    popup.move(box.topLeft());
    popup.show();
}

} // namespace

ColorButton::ColorButton()
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
    keepControlKeys(this);
    connect(this, &QAbstractButton::clicked, this, &ColorButton::showSwatches);
}

void ColorButton::display(std::optional<Color> color)
{
    if (color == color_ && !text().isEmpty())
        return;
    color_ = color;
    setText(!color ? tr("Mixed") : color->visible() ? codeOf(*color) : tr("None"));
    setIcon(color ? swatch(*color) : mixedSwatch());
    setAccessibleDescription(text());
}

void ColorButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    option.initFrom(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    icon().paint(&painter, QRect({4, (height() - swatchSize.height()) / 2}, swatchSize));
    const QRect room = rect().adjusted(swatchSize.width() + 9, 0, -18, 0);
    painter.setPen(palette().color(color_ ? QPalette::Text : QPalette::PlaceholderText));
    if (fontMetrics().horizontalAdvance(text()) <= room.width())
        painter.drawText(room, Qt::AlignVCenter, text());
}

void ColorButton::showSwatches()
{
    auto* popup = new QFrame(this);
    makePopup(*popup, accessibleName());

    IconGrid* grid = swatchGrid();
    QToolButton* none = iconButton({}, tr("No colour"));
    none->setIcon(swatch({}));
    auto* code = new QLineEdit(color_ && color_->visible() ? text() : QString());
    code->setAccessibleName(tr("Colour code"));
    code->setPlaceholderText("#rrggbb");
    code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* custom = new QPushButton(tr("Custom…"));

    auto* layout = new QGridLayout(popup);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(grid, 0, 0, 1, 3);
    layout->addWidget(none, 1, 0);
    layout->addWidget(code, 1, 1);
    layout->addWidget(custom, 1, 2);
    layout->setColumnStretch(1, 1);

    const auto choose = [this, popup, code](const QString& text) {
        const std::optional<Color> color = parseColor(text.trimmed().toStdString());
        if (!color)
            return QToolTip::showText(code->mapToGlobal(code->rect().center()),
                                      tr("Type a colour such as #2563eb or teal."), code);
        popup->close();
        emit edited(*color, false);
    };
    connect(grid, &IconGrid::chosen, this, choose);
    connect(none, &QToolButton::clicked, this, [choose] { choose(codeOf({})); });
    connect(code, &QLineEdit::returnPressed, this, [choose, code] { choose(code->text()); });
    connect(custom, &QPushButton::clicked, this, [this, popup] {
        popup->close();
        showDialog();
    });
    grid->mark(text());
    dropDown(*popup, *this);
    grid->setFocus();
}

void ColorButton::showDialog()
{
    auto* dialog = new QColorDialog(toQt(color_ && color_->visible() ? *color_ : white), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QColorDialog::ShowAlphaChannel);
    dialog->setWindowTitle(accessibleName());
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& color) { emit edited(fromQtColor(color), false); });
    dialog->open();
}

} // namespace nearside
