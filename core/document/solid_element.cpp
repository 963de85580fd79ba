#include "core/document/solid_element.h"

#include "core/solid/classify.h"
#include "core/solid/stance.h"
#include "core/solid/vertex_names.h"

namespace nearside {
namespace {

/// With more, names would crowd the drawing, so they start switched off.
constexpr std::size_t mostEdgesWithNames = 24;

} // namespace

SolidBody textbookSolid(Polyhedron solid)
{
    const Viewpoint viewpoint = textbookViewpoint(solid);
    const bool showNames = solid.edges().size() <= mostEdgesWithNames;
    return {.frame = {0, 0, usualSolidSize, usualSolidSize},
            .polyhedron = std::move(solid),
            .turn = viewpoint.turn,
            .projection = viewpoint.projection,
            .showNames = showNames};
}

SolidBody textbookSolid(const Hull& hull, std::span<const std::string> names, double tolerance)
{
    const std::vector<int> order = textbookOrder(hull.solid, classify(hull.solid, tolerance).build);
    SolidBody solid = textbookSolid(reordered(hull.solid, order));
    // Where only some points have names, the rest get none: automatic ones could repeat them.
    if (std::ranges::any_of(names, [](const std::string& name) { return !name.empty(); })) {
        for (int vertex = 0; vertex < std::ssize(order); ++vertex)
            solid.setVertexName(vertex, names[hull.sources[order[vertex]]]);
        solid.showNames = order.size() <= mostNamedVertices;
    }
    return solid;
}

Element solidElement(SolidBody solid)
{
    const Style style{.stroke = Style{}.textColor,
                      .width = 1.5,
                      .font = "serif",
                      .fontSize = 18,
                      .italic = true,
                      .textPlace = TextPlace::Below};
    return {.body = Shared(std::move(solid)), .style = style};
}

} // namespace nearside
