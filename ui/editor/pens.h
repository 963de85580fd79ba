#pragma once

#include "core/document/element.h"

namespace nearside {

/// The sorts of new element, each with its own style in `Pens`.
enum class PenSort : std::uint8_t { Shape, Connector, Line, Text };
constexpr auto namesOf(PenSort /*tag*/)
{
    return std::to_array<std::string_view>({"shape", "connector", "line", "text"});
}

/// The styles that new elements take: for each sort of element, the last one that the user gave to that sort.
struct Pens {
    Shared<Style> line;
    Shared<Style> connector = Style{.cornerRadius = 8, .endArrow = Arrowhead::Arrow};
    Shared<Style> shape;
    Shared<Style> text = Style{.align = Align::Left, .wrap = false};
    Shared<Style> dimension =
        Style{.width = 0.75, .startArrow = Arrowhead::Slim, .endArrow = Arrowhead::Slim, .fontSize = 12};
    Route route = Route::Elbow;

    void learnFrom(const Element& element);
    /// A connector with no ends yet.
    [[nodiscard]] Element newConnector() const;
    /// The style for a shape of that name in the catalogue.
    [[nodiscard]] const Shared<Style>& forShape(std::string_view name) const { return name == "text" ? text : shape; }
};

} // namespace nearside
