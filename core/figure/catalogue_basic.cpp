#include "core/figure/catalogue.h"

namespace nearside {
namespace {

ShapeParts drawRounded(const ShapeSize& s)
{
    return {Path::rectangle(s.box(), s.radius > 0 ? s.radius : s.inset)};
}

ShapeParts drawDiamond(const ShapeSize& s)
{
    return {s.polygon({{s.w / 2, 0}, {s.w, s.h / 2}, {s.w / 2, s.h}, {0, s.h / 2}})};
}

ShapeParts drawTriangle(const ShapeSize& s)
{
    return {s.polygon({{s.w / 2, 0}, {s.w, s.h}, {0, s.h}})};
}

ShapeParts drawRightTriangle(const ShapeSize& s)
{
    return {s.polygon({{0, 0}, {s.w, s.h}, {0, s.h}})};
}

ShapeParts drawParallelogram(const ShapeSize& s)
{
    return {s.polygon({{s.inset, 0}, {s.w, 0}, {s.w - s.inset, s.h}, {0, s.h}})};
}

ShapeParts drawTrapezoid(const ShapeSize& s)
{
    return {s.polygon({{s.inset, 0}, {s.w - s.inset, 0}, {s.w, s.h}, {0, s.h}})};
}

ShapeParts drawHexagon(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.polygon({{i, 0}, {w - i, 0}, {w, h / 2}, {w - i, h}, {i, h}, {0, h / 2}})};
}

ShapeParts drawOctagon(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.polygon({{i, 0}, {w - i, 0}, {w, i}, {w, h - i}, {w - i, h}, {i, h}, {0, h - i}, {0, i}})};
}

/// `count` corners round a centre, the first at the top and every other one at `waist`, stretched to fill the box.
ShapeParts drawRadial(const ShapeSize& s, int count, double waist)
{
    Polyline corners;
    for (int i = 0; i < count; ++i)
        corners.push_back(Point{} + Vector::atDegrees(360.0 * i / count - 90) * (i % 2 == 0 ? 1 : waist));
    const Rect bounds = Rect::bounding(corners);
    for (Point& corner : corners)
        corner = s.box().at(Frame::of(bounds).fractionOf(corner));
    return {Path::rounded(corners, s.radius, true)};
}

ShapeParts drawCross(const ShapeSize& s)
{
    const Rect in{s.w / 3, s.h / 3, s.w * 2 / 3, s.h * 2 / 3};
    const auto [l, t, r, b] = in;
    return {s.polygon(
        {{l, 0}, {r, 0}, {r, t}, {s.w, t}, {s.w, b}, {r, b}, {r, s.h}, {l, s.h}, {l, b}, {0, b}, {0, t}, {l, t}})};
}

ShapeParts drawBlockArrow(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double top = h / 4;
    return {s.polygon({{0, top}, {w - i, top}, {w - i, 0}, {w, h / 2}, {w - i, h}, {w - i, h - top}, {0, h - top}})};
}

ShapeParts drawDoubleArrow(const ShapeSize& s)
{
    const auto [w, h, l, radius] = s;
    const double r = w - l;
    const double t = h / 4;
    const double b = h - t;
    return {s.polygon({{0, h / 2}, {l, 0}, {l, t}, {r, t}, {r, 0}, {w, h / 2}, {r, h}, {r, b}, {l, b}, {l, h}})};
}

ShapeParts drawChevron(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {s.polygon({{0, 0}, {w - i, 0}, {w, h / 2}, {w - i, h}, {0, h}, {i, h / 2}})};
}

} // namespace

std::vector<ShapeKind> basicShapes()
{
    // clang-format off
    return {
        {"rectangle", "Rectangle", "box square process", {120, 60},
         [](const ShapeSize& s) { return ShapeParts{s.rectangle()}; }},
        {"rounded", "Rounded rectangle", "box process state", {120, 60}, drawRounded, {}, {10, {0.5, 0.5}}},
        {"ellipse", "Ellipse", "circle oval use case", {120, 80},
         [](const ShapeSize& s) { return ShapeParts{Path::ellipse(s.box())}; }, {{0.07, 0.12, 0.93, 0.88}}},
        {"diamond", "Diamond", "decision rhombus condition", {120, 80}, drawDiamond, {{0.14, 0.18, 0.86, 0.82}}},
        {"triangle", "Triangle", "extract merge", {100, 80}, drawTriangle, {{0.15, 0.4, 0.85, 1}}},
        {"right-triangle", "Right triangle", "wedge", {100, 80}, drawRightTriangle, {{0, 0.5, 0.7, 1}}},
        {"parallelogram", "Parallelogram", "data input output", {120, 60}, drawParallelogram,
         {.insets = {0.5, 0, -0.5, 0}}, {20, {1, 1e9}}},
        {"trapezoid", "Trapezoid", "trapezium", {120, 60}, drawTrapezoid,
         {.insets = {0.5, 0, -0.5, 0}}, {20, {0.5, 1e9}}},
        {"pentagon", "Pentagon", "polygon", {100, 100},
         [](const ShapeSize& s) { return drawRadial(s, 5, 1); }, {{0.1, 0.2, 0.9, 0.9}}},
        {"hexagon", "Hexagon", "preparation polygon", {120, 80}, drawHexagon,
         {.insets = {0.5, 0, -0.5, 0}}, {24, {0.5, 1e9}}},
        {"octagon", "Octagon", "stop polygon", {100, 100}, drawOctagon,
         {.insets = {0.2, 0.3, -0.2, -0.3}}, {29, {0.5, 0.5}}},
        {"star", "Star", "favourite", {100, 100},
         [](const ShapeSize& s) { return drawRadial(s, 10, 0.48); }, {{0.2, 0.33, 0.8, 0.77}}},
        {"cross", "Cross", "plus", {80, 80}, drawCross, {{0, 0.28, 1, 0.72}}},
        {"block-arrow", "Block arrow", "direction", {120, 60}, drawBlockArrow,
         {{0, 0.2, 1, 0.8}, {0, 0, -0.4, 0}}, {32, {1, 1e9}}},
        {"double-arrow", "Double arrow", "both ways", {140, 60}, drawDoubleArrow,
         {{0, 0.2, 1, 0.8}, {0.4, 0, -0.4, 0}}, {30, {0.5, 1e9}}},
        {"chevron", "Chevron", "step stage", {120, 60}, drawChevron, {.insets = {0.8, 0, -0.6, 0}}, {20, {1, 1e9}}},
        {"text", "Text", "label note words", {80, 30},
         [](const ShapeSize& s) { return ShapeParts{.silhouette = Path::rectangle(s.box())}; },
         {}, {}, ShapeRole::FreeText},
    };
    // clang-format on
}

} // namespace nearside
