#pragma once

#include "core/document/page.h"

#include <map>

namespace nearside {

/// The sorts of new element, each with its own style in `Pens`.
enum class PenSort : std::uint8_t { Shape, Connector, Line, Text };
constexpr auto namesOf(PenSort /*tag*/)
{
    return std::to_array<std::string_view>({"shape", "connector", "line", "text"});
}

/// The styles that new elements take: for each sort of element, the last one that the user gave to that sort. Each
/// shape of the catalogue is a sort of its own.
struct Pens {
    Shared<Style> line;
    Shared<Style> connector = Style{.cornerRadius = 8, .endArrow = Arrowhead::Arrow};
    Shared<Style> shape; ///< Of a rectangle.
    Shared<Style> text = Style{.align = Align::Left, .wrap = false};
    Shared<Style> dimension =
        Style{.width = 0.75, .startArrow = Arrowhead::Slim, .endArrow = Arrowhead::Slim, .fontSize = 12};
    Shared<Style> sequence;
    Route route = Route::Elbow;

    void learnFrom(const Element& element, const Page& page);
    /// A connector with no ends yet.
    [[nodiscard]] Element newConnector() const;
    /// Gives a new connector the style for what it joins. Those between classes, and those between entities, are
    /// sorts of their own.
    void dress(Element& joining, const Page& page) const;
    /// The style for a shape of that name in the catalogue.
    [[nodiscard]] const Shared<Style>& forShape(std::string_view name) const;
    [[nodiscard]] Shared<Style> forTable(TablePreset preset) const;
    /// Lets `edit` change a stand-in for each shape but the rectangle, so that one choice reaches all new shapes.
    void editOtherShapes(const std::function<void(Element&)>& edit);

private:
    Shared<Style> unstyledShapes_; ///< Of those that have none of their own.
    std::map<std::string, Shared<Style>, std::less<>> shapes_;
    std::map<TablePreset, Shared<Style>> tables_;
    std::map<TablePreset, Shared<Style>> relations_; ///< Until the user styles one, they look like other connectors.
};

} // namespace nearside
