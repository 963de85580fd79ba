#include "core/figure/catalogue.h"

namespace nearside {

std::span<const ShapeKind> shapeCatalogue()
{
    static const std::vector<ShapeKind> catalogue = [] {
        std::vector<ShapeKind> all;
        for (const auto& [section, kinds] :
             {std::pair{"Basic", basicShapes()}, {"Flowchart", flowchartShapes()}, {"Systems", systemShapes()}})
            for (const ShapeKind& kind : kinds)
                all.emplace_back(kind).section = section;
        return all;
    }();
    return catalogue;
}

const ShapeKind* findShapeKind(std::string_view name)
{
    const auto catalogue = shapeCatalogue();
    const auto found = std::ranges::find(catalogue, name, &ShapeKind::name);
    return found == catalogue.end() ? nullptr : &*found;
}

} // namespace nearside
