#include "core/figure/figure.h"

#include "core/figure/arrowheads.h"
#include "core/figure/compartments.h"
#include "core/figure/path_cutting.h"
#include "core/figure/placed_shape.h"
#include "core/figure/solid_figure.h"

namespace nearside {
namespace {

PaintedPath filledPath(Path path, const Style& style)
{
    return {std::move(path), style.fill, style.stroke, style.width, style.dash};
}

std::vector<PaintedPath> shapePaths(const ShapeBody& shape, const Style& style)
{
    const PlacedShape placed(shape, style);
    std::vector<PaintedPath> paths;
    if (!shape.outline.empty()) {
        const Transform toPage = placed.fractionsToFrame().then(shape.frame.toPage());
        for (const OutlinePart& part : shape.outline)
            paths.push_back({part.path.transformed(toPage), part.fill.value_or(style.fill),
                             part.stroke.value_or(style.stroke), style.width, style.dash});
        return paths;
    }
    const Transform toPage = placed.toFrame.then(shape.frame.toPage());
    const ShapeParts parts = placed.parts();
    const auto add = [&](const Path& path, Color fill, Dash dash) {
        if (!path.empty())
            paths.push_back({path.transformed(toPage), fill, style.stroke, style.width, dash});
    };
    add(parts.body, style.fill, style.dash);
    add(parts.lines, {}, style.dash);
    add(parts.dashes, {}, Dash::Dashed);
    return paths;
}

Figure bodyFigure(const Element& element, const Course& course)
{
    const Style& style = *element.style;
    if (const auto* shape = element.as<ShapeBody>())
        return {.paths = shapePaths(*shape, style)};
    if (const auto* image = element.as<ImageBody>())
        return {.picture = PlacedPicture{image->picture, image->frame}};
    if (const auto* path = element.as<PathBody>())
        return {.paths = path->closed ? std::vector{filledPath(pathOf(*path, style), style)}
                                      : strokeWithHeads(pathOf(*path, style), style)};
    return {.paths = strokeWithHeads(
                course.curve.empty() ? Path::rounded(course.points, style.cornerRadius) : course.curve, style)};
}

bool isOpenStroke(const Element& element)
{
    const auto* path = element.as<PathBody>();
    return path ? !path->closed : element.kind() == Kind::Line;
}

void addLabel(Figure& figure, const Element& element, const Course& course, std::size_t index)
{
    const Style& style = *element.style;
    const Label& label = element.extras->labels[index];
    const LabelPlace place = placeOf(label, element, course);
    const auto show = [&](PlacedText block) {
        block.label = index;
        std::ranges::move(shownMarksOf(std::move(block), place), std::back_inserter(figure.texts));
    };
    if (index == 0 && roleOf(element) == ShapeRole::Compartments) {
        Compartments compartments = compartmentsOf(label, style, place);
        if (!compartments.dividers.empty())
            figure.paths.push_back({std::move(compartments.dividers), {}, style.stroke, style.width, style.dash});
        std::ranges::for_each(compartments.texts, show);
        return;
    }
    const PlacedText text = placedTextOf(label, style, place);
    show(text);
    // The line gives way to a label that lies on it, which stays legible on any background.
    if (isOpenStroke(element) && !text.background.visible() && text.box.width() > 0) {
        Path& line = figure.paths.front().path;
        if (crosses(line, text.box.grown(-1), text.toPage))
            line = outside(line, text.plate().grown(1 + style.width / 2), text.toPage);
    }
}

Rect strokeReach(const Rect& centreLine, std::span<const Point> points, const Style& style)
{
    Rect reach = centreLine.grown(style.width / 2);
    if (!points.empty() && style.startArrow != Arrowhead::None)
        reach = reach.united(Rect::around(points.front(), arrowheadReach(style)));
    if (!points.empty() && style.endArrow != Arrowhead::None)
        reach = reach.united(Rect::around(points.back(), arrowheadReach(style)));
    return reach;
}

Rect bodyReach(const Element& element, const Course& course)
{
    const Style& style = *element.style;
    if (element.kind() == Kind::Line)
        return strokeReach(Rect::bounding(course.points).united(course.curve.hull()), course.points, style);
    if (const auto* path = element.as<PathBody>())
        return strokeReach(path->smooth ? pathOf(*path, style).hull() : Rect::bounding(path->points), path->points,
                           style);
    const Frame& frame = *element.frame();
    Rect local = frame.local();
    if (const auto* shape = element.as<ShapeBody>())
        for (const OutlinePart& part : shape->outline)
            local = local.united(PlacedShape(*shape, style).fractionsToFrame()(part.path.hull()));
    // The catalogue's curves may pass their frames by a thousandth.
    return frame.toPage()(local).grown(style.width / 2 + (frame.width + frame.height) / 1000);
}

Rect labelReach(const Label& label, const Element& element, const Course& course)
{
    const Style& style = *element.style;
    LabelPlace place = placeOf(label, element, course);
    if (roleOf(element) != ShapeRole::Compartments)
        return textReachOf(label, style, place);
    // A divider is as high as its padding, and compartments have alignments of their own.
    const double dividers = static_cast<double>(std::ranges::count(label.text(), '\n') + 1) * 2 * style.padding;
    Rect reach;
    for (const Align align : {Align::Left, Align::Center}) {
        place.align = align;
        const Rect text = textReachOf(label, style, place).grown(style.padding + style.width / 2);
        reach = reach.united(text).united(text.moved(place.toPage(Vector{0, dividers})));
    }
    return reach;
}

} // namespace

Rect Figure::bounds() const
{
    Rect result = picture ? picture->frame.bounds() : Rect{};
    for (const PaintedPath& painted : paths)
        result = result.united(painted.path.bounds().grown(painted.stroke.visible() ? painted.width / 2 : 0));
    for (const PlacedText& text : texts)
        result = result.united(text.bounds());
    return result;
}

Figure figureOf(const Element& element, const Course& course, Detail detail)
{
    Figure figure = element.kind() == Kind::Solid ? solidFigure(element, detail) : bodyFigure(element, course);
    figure.opacity = element.style->opacity;
    if (detail == Detail::WithText)
        for (std::size_t i = 0; i < element.extras->labels.size(); ++i)
            addLabel(figure, element, course, i);
    return figure;
}

Rect reachOf(const Element& element, const Course& course)
{
    Rect reach = element.kind() == Kind::Solid ? solidReach(element) : bodyReach(element, course);
    for (const Label& label : element.extras->labels)
        reach = reach.united(labelReach(label, element, course));
    return reach;
}

} // namespace nearside
