#include "core/render/backdrop.h"

#include "core/render/painter_surface.h"

#include <QImage>
#include <QPainter>
#include <QtMath>

namespace nearside {

/// Paint that is gathered from front to back.
struct Backdrop::Mix {
    std::array<double, 3> channels{}; ///< From 0 to 255, multiplied by `alpha`.
    double alpha = 0;
    std::size_t clearCoats = 0; ///< How many coats, from the front, let something show through.

    void addBehind(const Mix& other, double opacity)
    {
        const double share = (1 - alpha) * opacity;
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i] += share * other.channels[i];
        alpha += share * other.alpha;
    }

    void addBehind(Color color)
    {
        addBehind({{1.0 * color.red, 1.0 * color.green, 1.0 * color.blue}, 1}, color.alpha / 255.0);
    }

    [[nodiscard]] bool isOpaque() const { return alpha > 254.5 / 255; }

    [[nodiscard]] bool looksLike(Color color) const
    {
        return isOpaque() && std::max({std::abs(channels[0] - color.red), std::abs(channels[1] - color.green),
                                       std::abs(channels[2] - color.blue)}) < unnoticed + 0.5;
    }
};

void Backdrop::addBehind(Slot slot, std::span<const Patch* const> patches, double opacity)
{
    Coat& coat = coats_.emplace_back(Coat{slot, opacity * 255 >= asGoodAsOpaque ? 1 : opacity});
    for (const Patch* patch : patches | std::views::reverse) {
        complete_ = patch->hides(area_);
        if (!complete_ && !patch->meets(area_))
            continue;
        coat.patches.push_back(patch);
        even_ = even_ && complete_ && !patch->opaquePicture();
        if (complete_)
            return;
    }
}

Backdrop::Mix Backdrop::mixAt(Point point) const
{
    Mix all;
    for (const Coat& coat : coats_) {
        Mix own;
        Color lastStroke; // A stroke is one even tone, though its pieces overlap.
        for (const Patch* patch : coat.patches) {
            const Color paint = even_ ? patch->color() : patch->paintAt(point);
            if (paint.visible() && !(patch->isStroke() && std::exchange(lastStroke, paint) == paint))
                own.addBehind(paint);
        }
        all.addBehind(own, coat.opacity);
        if (all.isOpaque())
            return all;
        ++all.clearCoats;
    }
    all.addBehind(paper_);
    return all;
}

bool Backdrop::matchesAt(Point point, Color color) const
{
    return mixAt(point).looksLike(color);
}

bool Backdrop::matches(Color color) const
{
    const auto matchesThere = [&](Point point) { return matchesAt(point, color); };
    return (even_ ? matchesThere(area_[0]) : holdsAllOver(area_, matchesThere)) && !isHatchedAgainst(color);
}

bool Backdrop::isHatchedAgainst(Color color) const
{
    const Rect bounds = Rect::bounding(area_);
    const std::size_t clearCoats = mixAt(bounds.centre()).clearCoats;
    if (clearCoats == 0 || !(bounds.width() > 0 && bounds.height() > 0))
        return false;
    const auto [shorter, longer] = std::minmax({bounds.width(), bounds.height()});
    const double scale = std::min(16 / shorter, 1024 / longer);
    QImage lines(qCeil(bounds.width() * scale), qCeil(bounds.height() * scale), QImage::Format_ARGB32_Premultiplied);
    lines.fill(Qt::transparent);
    QPainter painter(&lines);
    const Transform toPixels =
        Transform::translation(Point{} - bounds.topLeft()).then(Transform::scaling(scale, scale));
    PainterSurface surface(painter, toPixels, boundsOf(lines));
    for (const Coat& coat : std::span(coats_).first(clearCoats)) {
        for (const PaintedPath& painted : scene_.figure(coat.slot).paths) {
            Mix onLetters;
            onLetters.addBehind(painted.stroke.faded(coat.opacity));
            onLetters.addBehind(opaqueOf(color));
            if (!onLetters.looksLike(color))
                surface.drawPath(painted.path, {}, {black, painted.width, painted.stroking});
        }
    }
    painter.end();
    // A line or two through a letter do not give its shape.
    constexpr double leastShare = 1.0 / 3;
    const std::span pixels(reinterpret_cast<const QRgb*>(lines.constBits()), lines.sizeInBytes() / sizeof(QRgb));
    double inked = 0;
    for (const QRgb pixel : pixels)
        inked += qAlpha(pixel) / 255.0;
    return inked >= leastShare * static_cast<double>(pixels.size());
}

} // namespace nearside
