#include "core/figure/catalogue.h"

namespace nearside {
namespace {

ShapeParts drawCylinder(const ShapeSize& s)
{
    const Rect lid{0, 0, s.w, 2 * s.inset};
    return {Path().arc(lid, 180, 180).arc({0, s.h - 2 * s.inset, s.w, s.h}, 0, 180).close(), Path().arc(lid, 0, 180)};
}

ShapeParts drawQueue(const ShapeSize& s)
{
    const Rect lid{s.w - 2 * s.inset, 0, s.w, s.h};
    return {Path().arc(lid, -90, 180).arc({0, 0, 2 * s.inset, s.h}, 90, 180).close(), Path().arc(lid, 90, 180)};
}

ShapeParts drawCloud(const ShapeSize& s)
{
    static const Path cloud = [] {
        Path puffs = Path().moveTo({20, 30});
        for (const auto& [radius, to] : {std::pair<double, Point>{22, {54, 14}},
                                         {27, {100, 22}},
                                         {21, {116, 56}},
                                         {20, {86, 76}},
                                         {30, {44, 77}},
                                         {21, {12, 62}},
                                         {17, {20, 30}}})
            puffs.arcTo({radius, radius}, 0, false, true, to);
        const Rect bounds = puffs.close().bounds();
        return puffs.transformed(Transform::translation(Point{} - bounds.topLeft())
                                     .then(Transform::scaling(1 / bounds.width(), 1 / bounds.height())));
    }();
    return {cloud.transformed(Transform::scaling(s.w, s.h))};
}

ShapeParts drawActor(const ShapeSize& s)
{
    return {Path::ellipse({s.w / 4, 0, s.w * 3 / 4, s.h / 4}),
            s.stretched("M.5 .25 L.5 .65 M0 .38 L1 .38 M0 1 L.5 .65 L1 1"), Path::rectangle(s.box())};
}

ShapeParts drawNote(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path::through({{{0, 0}, {w - i, 0}, {w, i}, {w, h}, {0, h}}}, true),
            Path::through({{{w - i, 0}, {w - i, i}, {w, i}}})};
}

ShapeParts drawPackage(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double tab = std::min(w * 0.4, 80.0);
    return {Path::through({{{0, 0}, {tab, 0}, {tab, i}, {w, i}, {w, h}, {0, h}}}, true),
            Path::through({{{0, i}, {tab, i}}})};
}

ShapeParts drawComponent(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double plug = std::min(i, h / 5);
    ShapeParts parts{Path::through({{{i, 0}, {w, 0}, {w, h}, {i, h}}})};
    for (const double top : {h / 2 + plug / 2, h / 2 - plug * 1.5}) {
        parts.body.lineTo({i, top + plug}).lineTo({0, top + plug}).lineTo({0, top}).lineTo({i, top});
        parts.lines.append(Path::through({{{i, top}, {2 * i, top}, {2 * i, top + plug}, {i, top + plug}}}));
    }
    parts.body.close();
    return parts;
}

ShapeParts drawCallout(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double base = h - i;
    return {s.polygon({{0, 0}, {w, 0}, {w, base}, {w * 0.42, base}, {w * 0.2, h}, {w * 0.24, base}, {0, base}})};
}

ShapeParts drawCube(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path::through({{{0, i}, {i, 0}, {w, 0}, {w, h - i}, {w - i, h}, {0, h}}}, true),
            Path::through({{{0, i}, {w - i, i}, {w - i, h}}}).moveTo({w - i, i}).lineTo({w, 0})};
}

ShapeParts drawServer(const ShapeSize& s)
{
    ShapeParts parts{Path::rectangle(s.box(), std::max(s.radius, std::min(s.w, s.h) / 12))};
    for (const double unit : {0, 1, 2}) {
        if (unit > 0)
            parts.lines.moveTo({0, s.h * unit / 3}).lineTo({s.w, s.h * unit / 3});
        const double middle = s.h * (unit + 0.5) / 3;
        parts.lines.moveTo({s.w * 0.18, middle}).lineTo({s.w * 0.5, middle});
        parts.lines.append(Path::ellipse(Rect::around({s.w * 0.78, middle}, std::min(s.w, s.h) / 30)));
    }
    return parts;
}

ShapeParts drawEnvelope(const ShapeSize& s)
{
    return {Path::rectangle(s.box()), s.stretched("M0 0 L.5 .56 L1 0")};
}

/// Only the band is filled, so that what lies within can be seen and clicked whatever the stacking order.
ShapeParts drawContainer(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double corner = std::min({radius, i / 2, (h - i) / 2});
    return {Path::rounded({{{0, i}, {0, 0}, {w, 0}, {w, i}}}, corner).close(),
            Path::rounded({{{0, i}, {0, h}, {w, h}, {w, i}}}, corner), Path::rectangle(s.box(), corner)};
}

ShapeParts drawFrame(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    const double tab = w * 0.4;
    const double cut = std::min(i * 0.4, tab);
    return {Path::through({{{0, 0}, {tab, 0}, {tab, i - cut}, {tab - cut, i}, {0, i}}}, true),
            Path::through({{{tab, 0}, {w, 0}, {w, h}, {0, h}, {0, i}}}), Path::rectangle(s.box())};
}

ShapeParts drawLifeline(const ShapeSize& s)
{
    const auto [w, h, i, radius] = s;
    return {Path::rectangle({0, 0, w, i}, radius),
            {},
            Path::through({{{0, 0}, {w, 0}, {w, i}, {w / 2, i}, {w / 2, h}, {w / 2, i}, {0, i}}}, true),
            Path::through({{{w / 2, i}, {w / 2, h}}})};
}

} // namespace

std::vector<ShapeKind> systemShapes()
{
    constexpr TextBoxRule inBand{{0, 0, 1, 0}, {0, 0, 0, 1}};
    // clang-format off
    return {
        {"cylinder", "Cylinder", "database disk storage", {100, 100}, drawCylinder,
         {.insets = {0, 2, 0, -0.5}}, {12, {1e9, 0.4}}},
        {"cloud", "Cloud", "internet network", {140, 90}, drawCloud, {{0.12, 0.2, 0.88, 0.84}}},
        {"actor", "Actor", "user person stick figure", {36, 72}, drawActor, {}, {}, ShapeRole::Captioned},
        {"note", "Note", "comment sticky file", {120, 80}, drawNote, {}, {16, {1, 1}}},
        {"package", "Package", "folder module namespace", {140, 90}, drawPackage,
         {.insets = {0, 1, 0, 0}}, {16, {1e9, 1}}},
        {"component", "Component", "module service", {140, 70}, drawComponent,
         {.insets = {2, 0, 0, 0}}, {11, {0.5, 1e9}}},
        {"callout", "Callout", "speech bubble", {120, 80}, drawCallout, {.insets = {0, 0, 0, -1}}, {20, {1e9, 1}}},
        {"cube", "Node", "cube box device deployment", {120, 80}, drawCube, {.insets = {0, 1, -1, 0}}, {14, {1, 1}}},
        {"queue", "Queue", "pipe topic stream direct data", {140, 56}, drawQueue,
         {.insets = {0.5, 0, -2, 0}}, {12, {0.4, 1e9}}},
        {"server", "Server", "host rack machine", {64, 72}, drawServer, {}, {}, ShapeRole::Captioned},
        {"envelope", "Envelope", "message mail", {72, 48}, drawEnvelope, {}, {}, ShapeRole::Captioned},
        {"container", "Container", "swimlane pool group section", {280, 200}, drawContainer,
         inBand, {30, {1e9, 1}}, ShapeRole::Container},
        {"frame", "Frame", "uml fragment loop alt", {280, 200}, drawFrame,
         {{0, 0, 0.4, 0}, {0, 0, 0, 1}}, {28, {1e9, 1}}, ShapeRole::Container},
        {"class", "Class", "uml entity table compartments", {160, 100},
         [](const ShapeSize& s) { return ShapeParts{s.rectangle()}; }, {}, {}, ShapeRole::Compartments},
        {"lifeline", "Lifeline", "uml sequence participant", {100, 240}, drawLifeline, inBand, {40, {1e9, 1}}},
    };
    // clang-format on
}

} // namespace nearside
