#pragma once

#include "core/encoding/xml.h"
#include "tests/drawio/samples.h"

namespace nearside::testing {

inline Element boxNamed(const Id& id, const Frame& frame, std::string_view kind = "rectangle")
{
    return {id, Shared(ShapeBody{frame, std::string(kind)})};
}

inline Element lineBetween(const Id& id, const Glue& from, const Glue& to, Route route = Route::Straight,
                           const Polyline& waypoints = {})
{
    return {id, LineBody{{}, Routing{route, {from, to}, waypoints}}};
}

/// A page, and the same after it was written for draw.io and read again.
struct RoundTrip {
    explicit RoundTrip(const std::vector<Element>& elements, const PageHeader& header = {.name = "Page"})
        : document(documentOf(elements, header)), before(document.pages.front()), bytes(writeDrawio(document, losses)),
          after(bytes)
    {}

    static Document documentOf(const std::vector<Element>& elements, const PageHeader& header)
    {
        DocumentBuilder builder;
        for (const Element& element : elements)
            builder.add(element);
        builder.endPage(header);
        return builder.finish().document;
    }

    /// The furthest that the element's outline, its ends or a text has moved.
    [[nodiscard]] double drift(const Id& id) const
    {
        const Slot slot = *before.page().elements.slotOf(id);
        const Rect was = before.box(slot);
        const Rect is = after.scene.box(after.slotOf(id));
        double most = std::max(was.topLeft().distanceTo(is.topLeft()), was.bottomRight().distanceTo(is.bottomRight()));
        std::size_t index = 0;
        for (const PlacedText& text : before.figure(slot).texts)
            if (text.label)
                most = std::max(most, text.toPage(text.box.centre()).distanceTo(after.textBox(id, index++).centre()));
        return most;
    }

    [[nodiscard]] std::string warnings() const { return textOf(losses); }

    /// The `parent` attribute of the cell with that id.
    [[nodiscard]] std::string parentOf(const Id& id) const
    {
        const XmlNode file = parseXml(bytes);
        for (const XmlNode& cell : file.child("diagram")->child("mxGraphModel")->child("root")->children)
            if (cell.attribute("id") == id)
                return std::string(cell.attribute("parent").value_or(""));
        return "no such cell";
    }

    Document document;
    Scene before;
    Notes losses;
    std::string bytes;
    Imported after;
};

} // namespace nearside::testing
