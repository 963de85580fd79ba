#include "core/render/specks.h"

#include "core/figure/arrowheads.h"

namespace nearside {
namespace {

// All in pixels.
constexpr double largestSpeck = 10;
constexpr double widestHairline = 0.2;
/// A smaller arrowhead, or a rounded corner, would change no pixel by a twentieth.
constexpr double smallestDetail = 0.3;

constexpr std::size_t stencilsKept = 8;

double extentOf(const Rect& hull)
{
    return std::max(hull.width(), hull.height());
}

} // namespace

bool SpeckPainter::paint(const Scene& scene, Slot slot, const Tint& tint)
{
    const Element& element = scene[slot];
    const Style& style = *element.style;
    if (style.width * scale() > widestHairline || Stroking::of(style).isDashed())
        return false;
    if (element.kind() == Kind::Shape)
        return paintShape(element, tint);
    const auto* course = std::get_if<Course>(&scene.resolved(slot));
    return course && paintConnector(*course, style, tint);
}

bool SpeckPainter::paintConnector(const Course& course, const Style& style, const Tint& tint) const
{
    const double detail = std::max(arrowheadReach(style) > 0 ? headSize(style) : 0, style.cornerRadius);
    const Rect hull = toPixels_(Rect::bounding(course.points));
    if (detail * scale() > smallestDetail || extentOf(hull) > largestSpeck)
        return false;
    const Pen pen{tint(style.stroke), style.width};
    if (pen.visible())
        buffer_.outline({&course.points, 1}, toPixels_, hull, {}, pen.color,
                        widthOnDevice(pen.width * scale(), extentOf(hull)));
    return true;
}

bool SpeckPainter::paintShape(const Element& element, const Tint& tint)
{
    const Frame& frame = element.as<ShapeBody>()->frame;
    if (std::max(frame.width, frame.height) * scale() > largestSpeck)
        return false;
    const auto& blots = stencilFor(element).blots;
    if (!blots)
        return false;
    const Vector corner = toPixels_(Point{frame.x, frame.y}) - Point{};
    for (const Blot& blot : *blots)
        buffer_.outline(blot.polygons, Transform::translation(corner), blot.hull.moved(corner), tint(blot.fill),
                        tint(blot.stroke), blot.width);
    return true;
}

const SpeckPainter::Stencil& SpeckPainter::stencilFor(const Element& element)
{
    const ShapeBody& shape = *element.as<ShapeBody>();
    for (Stencil& stencil : stencils_) {
        stencil.shape.frame.x = shape.frame.x;
        stencil.shape.frame.y = shape.frame.y;
        if (stencil.shape == shape && stencil.style == element.style)
            return stencil;
    }
    if (stencils_.size() < stencilsKept)
        stencils_.emplace_back();
    return stencils_[stencilsMade_++ % stencilsKept] = {shape, element.style, blotsOf(element)};
}

std::optional<std::vector<SpeckPainter::Blot>> SpeckPainter::blotsOf(Element element) const
{
    Frame& frame = element.edit<ShapeBody>().frame;
    frame.x = frame.y = 0;
    std::vector<Blot> blots;
    for (const PaintedPath& painted : figureOf(element, {}, Detail::WithoutText).paths) {
        const Path path = painted.path.transformed(Transform::scaling(scale(), scale()));
        const Rect hull = path.hull();
        if (painted.stroking.isDashed() || extentOf(hull) > 2 * largestSpeck)
            return std::nullopt;
        const double width = painted.width > 0 ? widthOnDevice(painted.width * scale(), extentOf(hull)) : 0;
        blots.push_back({path.flattened(), hull, painted.fill, painted.stroke, width});
    }
    return blots;
}

} // namespace nearside
