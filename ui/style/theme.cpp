#include "ui/style/theme.h"

#include "ui/style/desktop_scheme.h"
#include "ui/style/flat_style.h"

#include <QApplication>
#include <QPointer>
#include <QToolTip>

#include <array>

namespace nearside {
namespace {

struct RoleColors {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

constexpr auto roleColors = std::to_array<RoleColors>({
    {QPalette::Window, 0xf6f7f9, 0x23262d},      {QPalette::WindowText, 0x1e293b, 0xe4e7ec},
    {QPalette::Base, 0xffffff, 0x191b21},        {QPalette::AlternateBase, 0xf1f3f6, 0x20232a},
    {QPalette::Text, 0x1e293b, 0xe4e7ec},        {QPalette::PlaceholderText, 0x64707f, 0x98a1b0},
    {QPalette::Button, 0xffffff, 0x30343d},      {QPalette::ButtonText, 0x334155, 0xd3d8e0},
    {QPalette::BrightText, 0xdc2626, 0xf87171},  {QPalette::Light, 0xffffff, 0x454a56},
    {QPalette::Midlight, 0xeceef2, 0x2c3038},    {QPalette::Mid, 0xdadee5, 0x3a3f4a},
    {QPalette::Dark, 0xa9b1be, 0x636b7a},        {QPalette::Shadow, 0x64707f, 0x0b0c0f},
    {QPalette::Highlight, 0x2563eb, 0x2563eb},   {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link, 0x2563eb, 0x7fb0ff},        {QPalette::LinkVisited, 0x7c3aed, 0xc4b5fd},
    {QPalette::ToolTipBase, 0x1e293b, 0x3a3f4a}, {QPalette::ToolTipText, 0xf8fafc, 0xf8fafc},
});

QPalette themePalette(bool dark)
{
    QPalette palette;
    for (const RoleColors& row : roleColors)
        palette.setColor(row.role, dark ? row.dark : row.light);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, palette.color(QPalette::Dark));
    palette.setColor(QPalette::Disabled, QPalette::Button, palette.color(QPalette::Window));
    return palette;
}

void usePalette(bool dark)
{
    const QPalette palette = themePalette(dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

QColor withOpacity(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

void applyTheme(Theme theme)
{
    // Asked once, before our own palette hides the platform's.
    static const bool platformIsDark = isDark(QApplication::palette());
    static QPointer<DesktopScheme> desktop;

    if (!qobject_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    if (theme != Theme::System) {
        delete desktop;
        usePalette(theme == Theme::Dark);
    } else if (!desktop) {
        usePalette(platformIsDark);
        desktop = new DesktopScheme(qApp);
        QObject::connect(desktop, &DesktopScheme::told, desktop, [](Theme preferred) {
            usePalette(preferred == Theme::System ? platformIsDark : preferred == Theme::Dark);
        });
    }
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor selectionWash(const QPalette& palette)
{
    return withOpacity(palette.color(QPalette::Highlight), isDark(palette) ? 0.32F : 0.13F);
}

QColor hoverWash(const QPalette& palette)
{
    return withOpacity(palette.color(QPalette::WindowText), 0.07F);
}

} // namespace nearside
