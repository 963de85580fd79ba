#include "core/render/patches.h"

#include "core/pictures/picture.h"
#include "core/render/clipping.h"
#include "core/render/qt_values.h"
#include "core/text/text_layout.h"

#include <QPainterPathStroker>

namespace nearside {
namespace {

/// A narrower stroke is a line through something, where this one could be a marker that blacks it out.
constexpr double broadStroke = 6;
constexpr int asGoodAsOpaque = 250;

/// A stroke of the pen may be a scribble that blacks something out, however thin it is.
bool mayBlackOut(const Element& element, double width)
{
    constexpr std::size_t scribblePoints = 8;
    const auto* path = element.as<PathBody>();
    return width >= broadStroke || (path && path->points.size() >= scribblePoints);
}

/// All that such an element fills is its arrowheads.
bool isOpenLine(const Element& element)
{
    const auto* path = element.as<PathBody>();
    return path ? !path->closed : element.kind() == Kind::Line;
}

QPainterPath polygonOf(const Quad& quad)
{
    return toQt(Path::through(quad, true));
}

} // namespace

Quad quadOf(const Rect& box, const Transform& toPage)
{
    Quad quad = box.corners();
    for (Point& corner : quad)
        corner = toPage(corner);
    return quad;
}

Patch::Patch(const QPainterPath& area, Color color) : area_(area), color_(color)
{
    const QRectF bounds = area_.controlPointRect();
    bounds_ = {bounds.left(), bounds.top(), bounds.right(), bounds.bottom()};
}

Patch::Patch(const PlacedPicture& picture, double opacity)
    : Patch(polygonOf(quadOf(picture.frame.local(), picture.frame.toPage())), {})
{
    if (opacity == 1)
        opaquePicture_ = picture;
}

bool Patch::meets(const Quad& quad) const
{
    return bounds_.intersects(Rect::bounding(quad)) &&
           (area_.contains(toQt(quad[0])) || area_.intersects(polygonOf(quad)));
}

bool Patch::hides(Point point) const
{
    if ((color_.alpha < 255 && !opaquePicture_) || !bounds_.contains(point) || !area_.contains(toQt(point)))
        return false;
    if (!opaquePicture_)
        return true;
    const Frame& frame = opaquePicture_->frame;
    const Point local = frame.toPage().inverse()(point);
    return alphaAt(opaquePicture_->picture, {local.x / frame.width, local.y / frame.height}) == 1;
}

bool Patch::hides(const Quad& quad) const
{
    const bool isSolid = opaquePicture_ ? opaquePicture_->picture->mimeType == "image/jpeg" : color_.alpha == 255;
    if (!isSolid || !bounds_.encloses(Rect::bounding(quad)))
        return false;
    const bool isUpright = quad[0].y == quad[1].y || quad[0].x == quad[1].x;
    return isUpright ? area_.contains(toQt(Rect::bounding(quad))) : area_.contains(polygonOf(quad));
}

bool mayHavePatches(const Element& element)
{
    const Style& style = *element.style;
    return style.opacity > 0 && (!isOpenLine(element) || mayBlackOut(element, style.width) ||
                                 (style.textBackground.visible() && !element.extras->labels.empty()));
}

std::vector<Patch> patchesOf(const Element& element, const Figure& figure)
{
    std::vector<Patch> patches;
    const auto add = [&](const QPainterPath& area, Color color) {
        color = color.faded(figure.opacity);
        if (color.alpha >= asGoodAsOpaque)
            color.alpha = 255;
        if (color.visible())
            patches.emplace_back(area, color);
    };
    if (figure.picture)
        patches.emplace_back(*figure.picture, figure.opacity);
    for (const PaintedPath& painted : figure.paths) {
        if (!isOpenLine(element))
            add(toQt(painted.path), painted.fill);
        if (painted.stroke.visible() && mayBlackOut(element, painted.width) && painted.dash == Dash::Solid) {
            const QPen pen(Qt::black, painted.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            // In pieces, so that a question about one place need not go through the whole of a long stroke.
            for (const Path& piece : piecesWithin(painted.path, painted.path.hull()))
                add(QPainterPathStroker(pen).createStroke(toQt(piece)), painted.stroke);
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
