#include "core/formats/excalidraw/cutting.h"

#include "core/formats/excalidraw/placement.h"
#include "core/pictures/picture.h"

#include <QBuffer>
#include <QPainter>
#include <QPainterPath>

namespace nearside::excalidraw {
namespace {

Picture pngOfPixels(const QImage& pixels)
{
    QBuffer png;
    pixels.save(&png, "PNG");
    return {"image/png", png.data().toStdString()};
}

/// A crop takes whole pixels, so a picture that is much enlarged gets finer ones first.
Picture fineEnoughToCrop(const ImageBody& image)
{
    constexpr double mostPixels = 2048;
    const QImage pixels = isSvg(*image.picture) ? QImage() : pixelsOf(*image.picture);
    const QSize shown = QSizeF(image.frame.width, image.frame.height).boundedTo({mostPixels, mostPixels}).toSize();
    if (pixels.isNull() || (2 * pixels.width() >= shown.width() && 2 * pixels.height() >= shown.height()))
        return *image.picture;
    return pngOfPixels(pixels.scaled(shown.expandedTo(pixels.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// The picture, transparent outside the polygon, which is in fractions of it.
Picture masked(const Picture& picture, const Polyline& polygon)
{
    QImage pixels = pixelsOf(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPolygonF inside;
    for (const Point point : polygon)
        inside.append({point.x * pixels.width(), point.y * pixels.height()});
    QPainterPath outside;
    outside.addRect(pixels.rect());
    outside.addPolygon(inside);
    QPainter painter(&pixels);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(outside, Qt::black);
    painter.end();
    return pngOfPixels(pixels);
}

Polyline fractionsOf(const Frame& frame, Polyline points)
{
    for (Point& point : points)
        point = frame.fractionOf(point);
    return points;
}

} // namespace

Polyline areaWithin(const Polyline& window, Polyline polygon)
{
    // Sutherland and Hodgman's way: cut along each side of the window in turn.
    for (std::size_t side = 0; side < window.size(); ++side) {
        const Line edge{window[side], window[(side + 1) % window.size()]};
        const auto depthOf = [&](Point point) { return edge.vector().cross(point - edge.startPoint); };
        const Polyline corners = std::exchange(polygon, {});
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Line step{corners[i], corners[(i + 1) % corners.size()]};
            const double from = depthOf(step.startPoint);
            const double to = depthOf(step.endPoint);
            if (from >= 0)
                polygon.push_back(step.startPoint);
            if (from * to < 0)
                polygon.push_back(step.pointAt(from / (from - to)));
        }
    }
    return polygon.size() < 3 ? Polyline{} : polygon;
}

std::vector<Polyline> stretchesWithin(const Rect& window, const Polyline& line)
{
    std::vector<Polyline> stretches;
    for (std::size_t i = 1; i < line.size() && !window.empty(); ++i) {
        const Line step{line[i - 1], line[i]};
        const auto span = step.spanIn(window);
        if (!span || span->front() == span->back())
            continue;
        if (const Point from = step.pointAt(span->front()); stretches.empty() || stretches.back().back() != from)
            stretches.push_back({from});
        stretches.back().push_back(step.pointAt(span->back()));
    }
    return stretches;
}

std::optional<ImageBody> imageWithin(const Rect& window, const ImageBody& image)
{
    const auto cornersOf = [](const Frame& frame) {
        return Polyline{frame.at({0, 0}), frame.at({1, 0}), frame.at({1, 1}), frame.at({0, 1})};
    };
    const Polyline seen = areaWithin(cornersOf(Frame::of(window)), cornersOf(image.frame));
    if (seen.empty())
        return std::nullopt;
    Frame frame = frameAround(seen, image.frame.rotation);
    if (frame.width == 0 || frame.height == 0)
        return std::nullopt;
    frame.flipX = image.frame.flipX;
    frame.flipY = image.frame.flipY;
    const Picture part = cropped(fineEnoughToCrop(image), Rect::bounding(fractionsOf(image.frame, seen)));
    const bool slants = std::fmod(frame.rotation, 90) != 0;
    return ImageBody{frame, slants ? masked(part, fractionsOf(frame, seen)) : part};
}

Frame frameAround(const Polyline& points, double rotation)
{
    const Transform upright = Transform::rotation(-rotation);
    Rect box;
    for (const Point point : points)
        box = box.united(upright(point));
    const Point corner = upright.inverse()(box.centre()) - Vector{box.width(), box.height()} / 2;
    return {tidy(corner.x), tidy(corner.y), tidy(box.width()), tidy(box.height()), rotation};
}

} // namespace nearside::excalidraw
