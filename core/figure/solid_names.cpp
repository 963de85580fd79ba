#include "core/figure/solid_names.h"

#include "core/figure/math_text.h"
#include "core/figure/name_layout.h"
#include "core/figure/solid_figure.h"
#include "core/solid/vertex_names.h"
#include "core/text/text_estimate.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// Past this many edges, names go beside their vertices with no search for a clear place.
constexpr std::size_t mostEdgesAvoided = 3 * mostNamedVertices;

Label shownName(const Label& name)
{
    return name.hasFormula() ? name : withSubscriptDigits(name.text());
}

double nameGap(const Style& style)
{
    return style.fontSize * 0.16 + style.width;
}

std::vector<Line> linesToAvoid(const SolidBody& solid, std::span<const DrawnEdge> edges)
{
    std::vector<Line> lines;
    for (const DrawnEdge& edge : edges)
        lines.push_back(edge.line);
    for (const Section& section : solid.sectionPolygons()) {
        const auto corners = solid.view().project(section.points);
        for (std::size_t i = 0; i < corners.size(); ++i)
            lines.push_back({corners[i], corners[(i + 1) % corners.size()]});
    }
    return lines;
}

/// For each vertex, the directions in which drawn edges leave it.
std::vector<std::vector<double>> spokesOf(const SolidBody& solid, std::span<const DrawnEdge> edges)
{
    std::vector<std::vector<double>> spokes(solid.polyhedron->vertices().size());
    for (const DrawnEdge& edge : edges) {
        spokes[edge.from].push_back(edge.line.vector().degrees());
        spokes[edge.to].push_back(edge.line.reversed().vector().degrees());
    }
    return spokes;
}

/// The lines that people draw from a vertex, if the solid has few enough for a name to fit between them.
std::vector<Line> diagonalsFrom(const View& view, int vertex)
{
    constexpr int mostVertices = 12;
    const auto count = std::ssize(view.solid().vertices());
    std::vector<Line> diagonals;
    for (int other = 0; other < count && count <= mostVertices; ++other)
        diagonals.push_back({view.vertex(vertex), view.vertex(other)});
    return diagonals;
}

/// Dark letters would be lost on a face of full colour.
Color plateFor(const SolidBody& solid, const Style& style, Point middle)
{
    const bool needsOne =
        solid.look == SolidLook::Colored && !style.textBackground.visible() && solidSilhouette(solid).encloses(middle);
    return needsOne ? white.faded(0.8) : style.textBackground;
}

} // namespace

std::vector<PlacedText> placedVertexNames(const Element& element)
{
    const SolidBody& solid = *element.as<SolidBody>();
    if (!solid.showNames)
        return {};
    const Style& style = *element.style;
    const View view = solid.view();
    const std::vector<DrawnEdge> edges = drawnEdgesOf(solid);
    const auto spokes = spokesOf(solid, edges);
    NameLayout layout(edges.size() <= mostEdgesAvoided ? linesToAvoid(solid, edges) : std::vector<Line>{},
                      nameGap(style));
    std::vector<PlacedText> names;
    for (int vertex = 0; vertex < std::ssize(spokes); ++vertex) {
        const Label name = solid.vertexLabel(vertex);
        if (name.empty() || spokes[vertex].empty())
            continue;
        const auto text = layOutText(shownName(name), style);
        // A line of text is much taller than its capitals, and a name would seem to float.
        const double spare = std::min(0.15 * style.fontSize, text->box.height() / 4);
        const Rect ink{text->box.left, text->box.top + spare, text->box.right, text->box.bottom - spare};
        const Rect place = layout.place(view.vertex(vertex), widestOpening(spokes[vertex]), {ink.width(), ink.height()},
                                        diagonalsFrom(view, vertex));
        names.push_back({.layout = text,
                         .toPage = Transform::translation(place.centre() - ink.centre()),
                         .box = text->box,
                         .background = plateFor(solid, style, place.centre()),
                         .vertex = vertex});
    }
    return names;
}

double vertexNameReach(const Element& element)
{
    const SolidBody& solid = *element.as<SolidBody>();
    if (!solid.showNames)
        return 0;
    const auto extent = [&](const Label& name) { return textSizeAtMost(shownName(name), *element.style).length(); };
    double longest = extent(Label::plain("A₂₀₀"));
    for (const auto& [vertex, name] : solid.names)
        longest = std::max(longest, extent(name));
    return longest + nameGap(*element.style) * NameLayout::mostGaps;
}

Point vertexNamePosition(const Element& element, int vertex)
{
    for (const PlacedText& name : placedVertexNames(element))
        if (name.vertex == vertex)
            return name.toPage(name.box.centre());
    return element.as<SolidBody>()->view().vertex(vertex);
}

} // namespace nearside
