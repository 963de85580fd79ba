#include "core/render/patches.h"

#include "core/base/cache.h"
#include "core/pictures/picture.h"
#include "core/pictures/portable_picture.h"
#include "core/pictures/svg_picture.h"
#include "core/render/clipping.h"
#include "core/render/qt_values.h"
#include "core/scene/corners.h"
#include "core/scene/covering.h"
#include "core/text/text_layout.h"

#include <QImage>
#include <QPainterPathStroker>

#include <numbers>

namespace nearside {
namespace {

QPainterPath polygonOf(const Quad& quad)
{
    return toQt(Path::through(quad, true));
}

Color opaqueIfNearly(Color color)
{
    if (color.alpha >= asGoodAsOpaque)
        color.alpha = 255;
    return color;
}

/// Null if the picture is damaged.
QImage pixelsToSample(const Shared<Picture>& picture)
{
    constexpr int sideOfSvg = 1024;
    if (isSvg(*picture))
        return svgPixelsOf(picture->bytes, {sideOfSvg, sideOfSvg});
    constexpr double mostPixels = 8e6;
    const QImage pixels = pixelsBeforeExport(*picture);
    const double count = 1.0 * pixels.width() * pixels.height();
    return count > mostPixels ? pixels.scaled(pixels.size() * std::sqrt(mostPixels / count)) : pixels;
}

std::shared_ptr<const QImage> rememberedPixelsToSample(const Shared<Picture>& picture)
{
    static Cache<Shared<Picture>, std::shared_ptr<const QImage>, PictureHash> recent(std::size_t{256} << 20);
    return recent.get(picture, [&] {
        const auto pixels = std::make_shared<const QImage>(pixelsToSample(picture));
        return std::pair(pixels, pixels->sizeInBytes() + picture->bytes.size());
    });
}

} // namespace

Quad quadOf(const Rect& box, const Transform& toPage)
{
    Quad quad = box.corners();
    for (Point& corner : quad)
        corner = toPage(corner);
    return quad;
}

bool holdsAllOver(const Quad& quad, const std::function<bool(Point)>& test)
{
    const Vector across = quad[1] - quad[0];
    const Vector down = quad[3] - quad[0];
    // Half a unit apart, or further in a large letter.
    const double step = std::max(0.5, std::min(across.length(), down.length()) / 48);
    const auto stepsAlong = [&](Vector side) {
        return static_cast<int>(std::clamp(side.length() / step, 1.0, 2000.0));
    };
    const int columns = stepsAlong(across);
    const int rows = stepsAlong(down);
    // Each row and column is shifted by another amount, or the mesh could step over every gap of an even hatching.
    const auto part = [](int index, int count, int line) {
        const double shift = std::fmod(line * std::numbers::phi, 1) - 0.5;
        return std::clamp((index + shift) / count, 0.0, 1.0);
    };
    for (int row = 0; row <= rows; ++row)
        for (int column = 0; column <= columns; ++column)
            if (!test(quad[0] + across * part(column, columns, row) + down * part(row, rows, column)))
                return false;
    return true;
}

Patch::Patch(const QPainterPath& area, Color paint, double opacity, Source source)
    : area_(area), evenOddArea_(area), paint_(opaqueIfNearly(paint)), color_(opaqueIfNearly(paint.faded(opacity))),
      source_(source), faded_(opacity < 1)
{
    evenOddArea_.setFillRule(Qt::OddEvenFill);
    const QRectF bounds = area_.controlPointRect();
    bounds_ = {bounds.left(), bounds.top(), bounds.right(), bounds.bottom()};
}

Patch::Patch(const PlacedPicture& picture, double opacity)
    : Patch(polygonOf(quadOf(picture.frame.local(), picture.frame.toPage())), {}, opacity)
{
    picture_ = picture;
}

Color Patch::paintAt(Point point) const
{
    if (!bounds_.contains(point) || !area_.contains(toQt(point)))
        return {};
    if (!picture_)
        return paint_;
    std::shared_ptr<const QImage> pixels = pixels_.lock();
    if (!pixels)
        pixels_ = pixels = rememberedPixelsToSample(picture_->picture);
    if (pixels->isNull())
        return {};
    const Frame& frame = picture_->frame;
    const Point local = frame.toPage().inverse()(point);
    const auto index = [](double part, int count) {
        return part > 0 ? static_cast<int>(std::min(part * count, count - 1.0)) : 0;
    };
    const QColor pixel = pixels->pixelColor(index(local.x / frame.width, pixels->width()),
                                            index(local.y / frame.height, pixels->height()));
    return Color::rgb(pixel.rgb()).faded(pixel.alphaF());
}

bool Patch::meets(const Quad& quad) const
{
    return bounds_.intersects(Rect::bounding(quad)) &&
           (area_.contains(toQt(quad[0])) || area_.intersects(polygonOf(quad)));
}

bool Patch::hides(Point point) const
{
    if ((color_.alpha < 255 && !opaquePicture()) || !bounds_.contains(point) || !area_.contains(toQt(point)))
        return false;
    if (!opaquePicture())
        return true;
    const Frame& frame = opaquePicture()->frame;
    const Point local = frame.toPage().inverse()(point);
    return alphaAt(opaquePicture()->picture, {local.x / frame.width, local.y / frame.height}) == 1;
}

bool Patch::hides(const Quad& quad) const
{
    const bool isSolid = opaquePicture() ? opaquePicture()->picture->mimeType == "image/jpeg" : color_.alpha == 255;
    if (!isSolid || !bounds_.encloses(Rect::bounding(quad)))
        return false;
    const bool isUpright = quad[0].y == quad[1].y || quad[0].x == quad[1].x;
    if (!isUpright)
        return area_.contains(polygonOf(quad));
    // Where an outline crosses the rectangle, Qt tries only five points of it, unless the rule is even-odd.
    const QRectF box = toQt(Rect::bounding(quad));
    return evenOddArea_.contains(box) ||
           (area_.contains(box) && holdsAllOver(quad, [&](Point point) { return area_.contains(toQt(point)); }));
}

bool mayHavePatches(const Element& element)
{
    const Style& style = *element.style;
    // A point's dot is too small to hide anything, and a crowd of them would be slow to ask.
    const auto* construction = element.as<ConstructionBody>();
    const bool mayBeFilled = construction
                                 ? plane::areas.has(construction->sort) || construction->sort == plane::Sort::Angle ||
                                       style.textBackground.visible()
                                 : !isOpenStroke(element);
    return style.opacity > 0 && (mayBeFilled || mayBlackOut(element, style.width) ||
                                 (style.textBackground.visible() && !element.extras->labels.empty()));
}

std::vector<Patch> patchesOf(const Element& element, const Figure& figure)
{
    std::vector<Patch> patches;
    const auto add = [&](const QPainterPath& area, Color color, Patch::Source source = Patch::Source::Fill) {
        if (color.faded(figure.opacity).visible())
            patches.emplace_back(area, color, figure.opacity, source);
    };
    if (figure.picture)
        patches.emplace_back(*figure.picture, figure.opacity);
    for (const PaintedPath& painted : figure.paths) {
        if (!isOpenStroke(element))
            add(toQt(painted.path), painted.fill);
        else if (mayHaveCorners(element) && mayBlackOut(element, element.style->width)) // What fills its corners.
            add(toQt(painted.path), painted.fill, Patch::Source::Stroke);
        if (painted.stroke.visible() && mayBlackOut(element, painted.width) && !painted.stroking.isDashed()) {
            const QPen pen = solidPen(Qt::black, painted.width, painted.stroking);
            // In pieces, so that a question about one place need not go through the whole of a long stroke.
            for (const Path& piece : piecesWithin(painted.path, painted.path.hull(), painted.stroking))
                add(QPainterPathStroker(pen).createStroke(toQt(piece)), painted.stroke, Patch::Source::Stroke);
        }
    }
    for (const PlacedText& text : figure.texts) {
        add(polygonOf(quadOf(text.plate(), text.toPage)), text.background);
        for (const TextBand& highlight : text.layout->highlights)
            add(polygonOf(quadOf(highlight.box, text.toPage)), highlight.color);
    }
    return patches;
}

} // namespace nearside
