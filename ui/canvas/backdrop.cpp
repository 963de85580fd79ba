#include "ui/canvas/backdrop.h"

#include "core/render/qt_values.h"
#include "core/render/raster.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>

namespace nearside {
namespace {

struct Tip {
    const char* key;
    const char* meaning;
};

constexpr auto tips = std::to_array<Tip>({
    {"L", QT_TRANSLATE_NOOP("Welcome", "then drag, to draw a line")},
    {"R", QT_TRANSLATE_NOOP("Welcome", "then drag, to draw a box")},
    {"Ctrl+→", QT_TRANSLATE_NOOP("Welcome", "to add a connected box")},
    {"Ctrl+K", QT_TRANSLATE_NOOP("Welcome", "to find any command")},
});

QColor inkAt(const QPalette& palette, float opacity)
{
    QColor ink = palette.color(QPalette::Text);
    ink.setAlphaF(opacity);
    return ink;
}

} // namespace

QColor paperColor(const Page& page, bool dark)
{
    const Color own = page.header.background;
    const Color paper = white.mixed({own.red, own.green, own.blue, 255}, own.alpha / 255.0);
    return toQt(dark ? onDark(paper) : paper);
}

void paintGrid(QPainter& painter, const Viewport& viewport, double spacing, const QPalette& palette)
{
    constexpr double leastPixels = 8;
    constexpr int linesPerMajor = 5;
    while (spacing * viewport.zoom() < leastPixels)
        spacing *= linesPerMajor;
    const Rect area = viewport.area();
    const Rect screen = viewport.screen();
    const double hair = 1 / viewport.pixelRatio();
    const auto paintLines = [&](double from, double to, const auto& rectAt) {
        for (auto line = static_cast<std::int64_t>(std::ceil(from / spacing));
             static_cast<double>(line) * spacing <= to; ++line) {
            const double position = static_cast<double>(line) * spacing;
            painter.fillRect(rectAt(viewport.toScreen()(Point{position, position})),
                             inkAt(palette, line % linesPerMajor == 0 ? 0.11F : 0.045F));
        }
    };
    paintLines(area.left, area.right, [&](Point at) { return QRectF(at.x, 0, hair, screen.height()); });
    paintLines(area.top, area.bottom, [&](Point at) { return QRectF(0, at.y, screen.width(), hair); });
}

void paintWelcome(QPainter& painter, const Viewport& viewport, const QPalette& palette)
{
    const auto translated = [](const char* text) { return QCoreApplication::translate("Welcome", text); };
    const QFont body = painter.font();
    const QFontMetricsF metrics(body);
    const double row = metrics.height() * 2;
    double widest = 0;
    for (const Tip& tip : tips)
        widest = std::max(widest, metrics.horizontalAdvance(translated(tip.meaning)));
    const Point centre = viewport.screen().centre();
    const double gutter = std::round(centre.x - widest / 2 + metrics.horizontalAdvance("Ctrl+K") / 2);
    double y = std::round(centre.y - row * 3.5);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont heading = body;
    heading.setPointSizeF(QFontInfo(body).pointSizeF() * 1.6);
    painter.setFont(heading);
    painter.setPen(inkAt(palette, 0.75F));
    painter.drawText(QRectF(0, y, centre.x * 2, row), Qt::AlignCenter,
                     translated(QT_TRANSLATE_NOOP("Welcome", "Start drawing")));
    painter.setFont(body);
    y += row * 0.4;
    for (const Tip& tip : tips) {
        y += row;
        const double width = std::round(metrics.horizontalAdvance(tip.key)) + 16;
        const QRectF cap(gutter - width + 0.5, std::round(y + row * 0.14) + 0.5, width, std::round(row * 0.72));
        painter.setPen(inkAt(palette, 0.2F));
        painter.setBrush(inkAt(palette, 0.03F));
        painter.drawRoundedRect(cap, 5, 5);
        painter.setPen(inkAt(palette, 0.65F));
        painter.drawText(cap, Qt::AlignCenter, tip.key);
        painter.drawText(QRectF(gutter + 12, y, widest + 8, row), Qt::AlignVCenter, translated(tip.meaning));
    }
    painter.drawText(
        QRectF(16, y + row * 1.5, centre.x * 2 - 32, row * 2), Qt::AlignHCenter | Qt::TextWordWrap,
        translated(QT_TRANSLATE_NOOP("Welcome", "Or drag in a shape, place a solid, or drop a file here.")));
    painter.restore();
}

} // namespace nearside
