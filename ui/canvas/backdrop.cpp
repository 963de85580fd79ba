#include "ui/canvas/backdrop.h"

#include "core/render/qt_values.h"
#include "core/render/raster.h"
#include "core/render/sheet_grid.h"
#include "ui/style/theme.h"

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

/// Just inside `box`.
void paintFrame(QPainter& painter, const Rect& box, double width, const QColor& color)
{
    const Rect inner = box.grown(-width);
    for (const Rect& side :
         {Rect{box.left, box.top, box.right, inner.top}, Rect{box.left, inner.bottom, box.right, box.bottom},
          Rect{box.left, inner.top, inner.left, inner.bottom}, Rect{inner.right, inner.top, box.right, inner.bottom}})
        painter.fillRect(toQt(side), color);
}

} // namespace

QColor paperColor(const Page& page, bool dark)
{
    const Color paper = page.header.blackAndWhite ? white : page.header.background.over(white);
    return toQt(dark ? onDark(paper) : paper);
}

void paintPaper(QPainter& painter, const Viewport& viewport, const Page& page, const QPalette& palette)
{
    const bool dark = isDark(palette);
    const QColor paper = paperColor(page, dark);
    const QRectF screen = toQt(viewport.screen());
    if (!page.header.paper) {
        painter.fillRect(screen, paper);
        return;
    }
    // Far out of view, the numbers would be too large for Qt.
    const Rect near = viewport.screen().grown(20);
    const auto shown = [&](const Rect& area) { return viewport.toScreen()(area).intersected(near); };
    painter.fillRect(screen, QColor(dark ? 0x0f1115 : 0xe6e9ee));
    const Rect sheet = shown(page.header.paper->area());
    if (sheet.empty())
        return;
    const double hair = 1 / viewport.pixelRatio();
    paintFrame(painter, sheet.grown(hair), hair, inkAt(palette, 0.18F));
    painter.fillRect(toQt(sheet), paper);
    if (const Rect inside = shown(page.header.margins.within(*page.header.paper)); !inside.empty() && inside != sheet)
        paintFrame(painter, inside.grown(hair / 2), hair, inkAt(palette, 0.14F));
}

void paintGrid(QPainter& painter, const Viewport& viewport, const PageHeader& header, const QPalette& palette)
{
    constexpr auto opacities = std::to_array({0.045F, 0.11F, 0.2F}); // By `GridWeight`.
    const PageGrid& grid = header.grid;
    Rect area = viewport.area();
    if (header.paper)
        area = area.intersected(grid.printed ? header.margins.within(*header.paper) : header.paper->area());
    // Squares on paper stay until they are smaller, so that they still show when the whole sheet does.
    const bool mayCrowd = header.paper && grid.kind == GridKind::Squared;
    const double closest = (mayCrowd ? 5 : 8) / viewport.zoom();
    const double hair = 1 / viewport.pixelRatio();
    const Transform toScreen = viewport.toScreen();

    QList<QLineF> slanted;
    forEachGridLine(grid, area, closest, [&](const Line& line, GridWeight weight) {
        const Line shown{toScreen(line.startPoint), toScreen(line.endPoint)};
        if (grid.kind == GridKind::Isometric)
            slanted.emplace_back(toQt(shown.startPoint), toQt(shown.endPoint));
        else
            painter.fillRect(toQt(shown.bounds().grown(hair / 2)),
                             inkAt(palette, opacities.at(static_cast<std::size_t>(weight))));
    });
    QList<QPointF> dots;
    forEachGridDot(grid, area, closest, [&](Point dot) { dots.push_back(toQt(toScreen(dot))); });

    painter.save();
    painter.setPen(QPen(inkAt(palette, 0.55F), 0));
    painter.drawPoints(dots.data(), static_cast<int>(dots.size()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkAt(palette, 0.1F), 0));
    painter.drawLines(slanted);
    painter.restore();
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
