#include "core/figure/solid_figure.h"

#include "core/solid/section.h"

namespace nearside {
namespace {

constexpr Color sectionTint = Color::rgb(0x2563eb);
constexpr Color usualShade = Color::rgb(0x9db7dd);
constexpr double hiddenWidthShare = 0.8;

/// Lines that are drawn in full, and those behind the solid.
struct Strokes {
    Path visible;
    Path hidden;

    void add(const Line& line, bool isHidden)
    {
        (isHidden ? hidden : visible).moveTo(line.startPoint).lineTo(line.endPoint);
    }
};

bool isLight(Color color)
{
    return color.red + color.green + color.blue > 3 * 128;
}

/// The hidden edges, each moved sideways by `distance`.
Path besideHiddenEdges(const View& view, double distance)
{
    Path path;
    for (const Polyhedron::Edge& edge : view.solid().edges())
        if (view.hides(edge)) {
            const Vector along = (view.vertex(edge.to) - view.vertex(edge.from)).unit();
            const Vector aside = Vector{-along.y, along.x} * distance;
            path.moveTo(view.vertex(edge.from) + aside).lineTo(view.vertex(edge.to) + aside);
        }
    return path;
}

Color fillOfFace(const SolidBody& solid, const View& view, int face, Color fill)
{
    if (solid.look == SolidLook::Colored)
        return faceColor(*solid.polyhedron, face);
    // Shades of plain white would look dirty.
    const Color base = fill == white || !fill.visible() ? usualShade : fill;
    const double light = view.lightOn(face);
    const auto towards = [&](Color end, double amount) { return base.mixed(end.faded(base.alpha / 255.0), amount); };
    return light > 0.7 ? towards(white, 2.2 * (light - 0.7)) : towards(black, 0.45 * (0.7 - light));
}

void addFills(std::vector<PaintedPath>& paths, const SolidBody& solid, const View& view, const Style& style)
{
    if (solid.look == SolidLook::Lines) {
        paths.push_back({.path = solidSilhouette(solid), .fill = style.fill});
        return;
    }
    for (const int face : view.visibleFaces()) {
        const auto corners = view.project(solid.polyhedron->pointsOf(solid.polyhedron->loops()[face]));
        paths.push_back({.path = Path::through(corners, true), .fill = fillOfFace(solid, view, face, style.fill)});
    }
}

/// Adds the sections' shading to `paths`, and returns their sides.
Strokes addSections(std::vector<PaintedPath>& paths, const SolidBody& solid, const View& view)
{
    Strokes sides;
    for (const Section& section : solid.sectionPolygons()) {
        const auto corners = view.project(section.points);
        paths.push_back({.path = Path::through(corners, true),
                         .fill = solid.look == SolidLook::Colored ? white.faded(0.55) : sectionTint.faded(0.16)});
        for (std::size_t side = 0; side < corners.size(); ++side)
            sides.add({corners[side], corners[(side + 1) % corners.size()]},
                      std::ranges::none_of(section.facesAlong(side), [&](int face) { return view.shows(face); }));
    }
    return sides;
}

} // namespace

std::vector<PaintedPath> paintedPathsOf(const SolidBody& solid, const Style& style)
{
    const View view = solid.view();
    std::vector<PaintedPath> paths;
    addFills(paths, solid, view, style);
    const Strokes sides = addSections(paths, solid, view);
    Strokes edges;
    for (const Polyhedron::Edge& edge : solid.polyhedron->edges())
        edges.add({view.vertex(edge.from), view.vertex(edge.to)}, view.hides(edge));

    // Edges keep their round ends, which alone meet cleanly at a vertex of three or more.
    const auto stroke = [&](const Path& path, Color color, double width, Dash dash, const DashPattern& pattern = {}) {
        if (!path.empty())
            paths.push_back({.path = path, .stroke = color, .width = width, .stroking = {dash, pattern}});
    };
    if (solid.hiddenEdges) {
        // Faces come in every shade, so each dash has one of the opposite shade beside it. The gaps stay open.
        if (solid.look == SolidLook::Colored)
            stroke(besideHiddenEdges(view, style.width * hiddenWidthShare), isLight(style.stroke) ? black : white,
                   style.width * hiddenWidthShare, Dash::Dashed);
        stroke(edges.hidden, style.stroke, style.width * hiddenWidthShare, Dash::Dashed);
        stroke(sides.hidden, sectionTint, style.width * hiddenWidthShare, Dash::Dashed);
    }
    stroke(edges.visible, style.stroke, style.width, style.dash, style.dashPattern);
    stroke(sides.visible, sectionTint, style.width, Dash::Solid);
    return paths;
}

Path solidSilhouette(const SolidBody& solid)
{
    return Path::through(solid.view().silhouette(), true);
}

Point pagePointOf(const SolidBody& solid, const SolidPoint& point)
{
    return solid.view().project(solid.polyhedron->at(point));
}

std::vector<DrawnEdge> drawnEdgesOf(const SolidBody& solid)
{
    const View view = solid.view();
    std::vector<DrawnEdge> edges;
    for (const Polyhedron::Edge& edge : solid.polyhedron->edges())
        if (solid.hiddenEdges || !view.hides(edge))
            edges.push_back({edge.from, edge.to, {view.vertex(edge.from), view.vertex(edge.to)}});
    return edges;
}

SolidPoint solidPointAt(const SolidBody& solid, const DrawnEdge& edge, double t)
{
    return solid.view().pointDrawnAt(edge.from, edge.to, t);
}

} // namespace nearside
