#include "core/scene/pick.h"

#include "core/base/utf8.h"
#include "core/figure/caption_site.h"
#include "core/figure/outline.h"
#include "core/pictures/picture.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// Paint with less opacity than this can hardly be seen.
constexpr double faintestSeen = 0.1;
/// Through paint with this much, what is behind can hardly be seen.
constexpr double thinnestCover = 0.8;
/// What hatching and a construction's text count as. They are plain to see, but hide nothing.
constexpr double openWeave = 0.3;

double opacityOf(Color color)
{
    return color.alpha / 255.0;
}

/// Of two coats of paint, one over the other.
double opacityOfBoth(double first, double second)
{
    return 1 - (1 - first) * (1 - second);
}

/// Zero for a label of spaces, or in ink that is transparent.
double opacityOf(const PlacedText& text)
{
    double opacity = opacityOf(text.background);
    for (const TextLine& line : text.layout->lines)
        for (const TextSpan& span : line.spans)
            if (span.formula || !trimmed(span.text).empty())
                opacity = std::max(opacity, opacityOf(span.color));
    return opacity;
}

bool paintsNothing(const Figure& figure)
{
    const auto markShows = [](const PaintedPath& painted) {
        return painted.fill.visible() || painted.stroke.visible();
    };
    const auto textShows = [](const PlacedText& text) { return opacityOf(text) > 0; };
    return figure.opacity == 0 || (!figure.picture && std::ranges::none_of(figure.paths, markShows) &&
                                   std::ranges::none_of(figure.texts, textShows));
}

/// The distance from `point` to a polyline, if one of its segments is `near`. This decides every hit on a stroke.
std::optional<double> distanceIfNear(std::span<const Point> polyline, Point point, double reach)
{
    if (polyline.size() == 1 && polyline.front().near(point, reach))
        return polyline.front().distanceTo(point);
    for (std::size_t i = 0; i + 1 < polyline.size(); ++i)
        if (Line{polyline[i], polyline[i + 1]}.near(point, reach))
            return distanceTo(polyline.subspan(i), point); // The segments before this one are farther.
    return std::nullopt;
}

/// Finds what one element paints at a point, and within a radius of it.
class HitTest {
public:
    HitTest(const Scene& scene, Slot slot, Point point, double radius, ClearPixels clearPixels)
        : hit_{slot}, point_(point), radius_(radius)
    {
        const Element& element = scene[slot];
        const Style& style = *element.style;
        if (isBareSegment(element))
            testStroke(element.as<LineBody>()->ends.points(), reachFor(style.width), style.stroke);
        else
            testFigure(scene, clearPixels);
        fill_ *= style.opacity;
        hit_.faint = std::max(fill_, stroke_ * style.opacity) < faintestSeen;
    }

    [[nodiscard]] bool succeeded() const { return hit_.onStroke || fill_ > 0 || onPicture_; }
    [[nodiscard]] const Hit& hit() const { return hit_; }
    /// The opacity of the fills, pixels and labels that lie under the point.
    [[nodiscard]] double fill() const { return fill_; }

private:
    [[nodiscard]] double reachFor(double width) const { return std::max(radius_, width / 2); }

    void testStroke(std::span<const Point> polyline, double reach, Color color)
    {
        const std::optional<double> distance = distanceIfNear(polyline, point_, reach);
        if (!distance)
            return;
        hit_.distance = hit_.onStroke ? std::min(hit_.distance, *distance) : *distance;
        hit_.onStroke = true;
        stroke_ = std::max(stroke_, opacityOf(color));
    }

    void testStroke(const Path& path, double reach, Color color)
    {
        for (const Polyline& polyline : path.flattened())
            testStroke(polyline, reach, color);
    }

    void testFigure(const Scene& scene, ClearPixels clearPixels)
    {
        const Element& element = scene[hit_.slot];
        const Figure figure = scene.figure(hit_.slot, Detail::WithText, Rect::around(point_, radius_));
        if (element.kind() == Kind::Line) {
            testLine(figure, scene.course(hit_.slot), *element.style);
        } else if (paintsNothing(figure)) {
            // An invisible element is hit on its outline, or it could never be selected again.
            testStroke(scene.outline(hit_.slot), radius_, {});
            return;
        } else if (const std::optional<Existing> construction = Existing::of(element, scene.resolved(hit_.slot))) {
            testConstruction(*construction, figure);
            return;
        } else {
            if (figure.picture)
                testPicture(*figure.picture, clearPixels);
            testPaths(figure);
            // Most of a sequence is blank. It is hit there too, but as faintly as a picture's clear pixels.
            onPicture_ = onPicture_ || (element.kind() == Kind::Sequence && element.frame()->box().contains(point_));
        }
        testLabels(figure);
    }

    /// A line is measured from its course, which also runs on under its arrowheads and labels.
    void testLine(const Figure& figure, const Course& course, const Style& style)
    {
        testStroke(course.points, reachFor(style.width), style.stroke);
        // An arrowhead or a rounded corner may be painted beyond that reach, and is a hit however far the course is.
        if (!hit_.onStroke && std::ranges::any_of(figure.paths, [&](const auto& painted) { return isOn(painted); }))
            testStroke(course.points, std::numeric_limits<double>::infinity(), style.stroke);
    }

    /// Hatching and grids are no strokes here, or they would take clicks from the lines that cross them.
    void testConstruction(const Existing& construction, const Figure& figure)
    {
        const Style& style = construction.style;
        const bool isPoint = construction.sort() == plane::Sort::Point;
        if (isPoint || (style.stroke.visible() && style.width > 0))
            testStroke(centreLineOf(construction),
                       isPoint ? radius_ + dotRadiusOf(construction.body, style) : reachFor(style.width), style.stroke);
        hit_.onPoint = isPoint && hit_.onStroke;
        for (const PaintedPath& painted : figure.paths)
            if (!isPoint && painted.fill.visible() && painted.path.encloses(point_))
                fill_ = opacityOfBoth(fill_, opacityOf(painted.fill));
        if (construction.body.hatched && insideOf(construction).encloses(point_))
            fill_ = std::max(fill_, openWeave);
        const auto text = std::ranges::find_if(figure.texts, [&](const PlacedText& placed) {
            return placed.box.contains(placed.toPage.inverse()(point_)) && opacityOf(placed) > 0;
        });
        if (text == figure.texts.end() || hit_.onStroke)
            return;
        fill_ = std::max(fill_, openWeave);
        hit_.label = text->label;
        // A text that belongs nowhere is the element itself, and so are the numbers of axes.
        const CaptionSite site = CaptionSite::of(construction);
        const bool standsAlone = site.form == CaptionSite::Form::Words && site.anchor == construction.body.at;
        hit_.onCaption = !standsAlone && (text->label || text == figure.texts.begin());
    }

    [[nodiscard]] bool isOn(const PaintedPath& painted) const
    {
        const auto isNear = [&](const Polyline& polyline) {
            return distanceIfNear(polyline, point_, painted.width / 2).has_value();
        };
        return (painted.fill.visible() && painted.path.encloses(point_)) ||
               std::ranges::any_of(painted.path.flattened(), isNear);
    }

    void testPicture(const PlacedPicture& painted, ClearPixels clearPixels)
    {
        const auto isWithin = [&](Point point) {
            return Rect{0, 0, 1, 1}.contains(painted.frame.fractionOf(point)) && painted.frame.bounds().contains(point);
        };
        const auto opacityAt = [&](Point point) {
            return isWithin(point) ? alphaAt(painted.picture, painted.frame.fractionOf(point)) : 0;
        };
        if (!isWithin(point_))
            return;
        fill_ = opacityAt(point_);
        // A thin line in a picture needs the same leeway as any other. If one is within reach, it crosses the circle of
        // that radius, so sample round the circle.
        onPicture_ = fill_ > 0 || clearPixels == ClearPixels::Hit;
        for (int degrees = 0; degrees < 360 && !onPicture_; degrees += 6)
            onPicture_ = opacityAt(point_ + Vector::atDegrees(degrees) * radius_) >= faintestSeen;
    }

    void testPaths(const Figure& figure)
    {
        for (const PaintedPath& painted : figure.paths) {
            if (painted.stroke.visible())
                testStroke(painted.path, reachFor(painted.width), painted.stroke);
            if (painted.fill.visible() && fill_ < 1 && painted.path.encloses(point_))
                fill_ = opacityOfBoth(fill_, opacityOf(painted.fill));
        }
    }

    void testLabels(const Figure& figure)
    {
        for (const PlacedText& text : figure.texts) {
            if (const double opacity = text.box.contains(text.toPage.inverse()(point_)) ? opacityOf(text) : 0;
                opacity > 0) {
                fill_ = opacityOfBoth(fill_, opacity);
                hit_.label = text.label;
            }
        }
    }

    Hit hit_;
    Point point_;
    double radius_;
    double fill_ = 0;
    double stroke_ = 0; ///< The opacity of the strongest stroke within reach.
    bool onPicture_ = false;
};

} // namespace

std::vector<Hit> hitsAt(const Scene& scene, Point point, double radius, const std::function<bool(Slot)>& ignores,
                        ClearPixels clearPixels)
{
    constexpr std::size_t mostBuried = 100;
    const auto testOf = [&](Slot slot) { return HitTest(scene, slot, point, radius, clearPixels); };
    std::vector<Slot> candidates = scene.unsortedIn(Rect::around(point, radius));
    std::erase_if(candidates, [&](Slot slot) { // Segments are quicker to test than to sort.
        return isBareSegment(scene[slot]) && !testOf(slot).succeeded();
    });
    scene.page().sortBackToFront(candidates);

    std::vector<Hit> hits;
    std::size_t most = std::numeric_limits<std::size_t>::max();
    double opacity = 0; // Of all that has been hit so far.
    for (const Slot slot : candidates | std::views::reverse) {
        if (ignores && ignores(slot))
            continue;
        const HitTest test = testOf(slot);
        if (!test.succeeded())
            continue;
        opacity = opacityOfBoth(opacity, test.fill());
        Hit& hit = hits.emplace_back(test.hit());
        hit.covers = test.fill() > 0 && opacity >= thinnestCover;
        if (hit.covers)
            most = std::min(most, hits.size() + mostBuried);
        if (hits.size() == most)
            break;
    }
    return hits;
}

std::vector<Hit> ranked(std::vector<Hit> frontToBack)
{
    if (const auto cover = std::ranges::find_if(frontToBack, &Hit::covers); cover != frontToBack.end())
        frontToBack.erase(cover + 1, frontToBack.end());
    if (frontToBack.size() > 1)
        std::ranges::stable_sort(frontToBack, {}, [](const Hit& hit) {
            return std::tuple(hit.faint, !hit.onPoint, !hit.onStroke, hit.distance, !hit.onCaption);
        });
    return frontToBack;
}

} // namespace nearside
