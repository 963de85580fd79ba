#pragma once

#include "core/formats/drawio/drawio.h"
#include "core/scene/scene.h"
#include "tests/support/test.h"

// Builds draw.io's XML in few words. Attributes stand in single quotes, so HTML in them takes double ones.

namespace nearside::testing {

inline std::string model(const std::string& cells)
{
    return "<mxGraphModel><root><mxCell id='0'/><mxCell id='1' parent='0'/>" + cells + "</root></mxGraphModel>";
}

inline std::string valued(const std::string& text)
{
    return " value='" + QString::fromStdString(text).toHtmlEscaped().toStdString() + "'";
}

/// `more` holds further attributes. Unless one is its parent, the cell is on the first layer.
inline std::string cellOf(const std::string& id, const std::string& style, const std::string& more,
                          const std::string& geometry)
{
    const bool hasParent = more.find("parent=") != std::string::npos;
    return "<mxCell id='" + id + "' style='" + style + "' " + more + (hasParent ? "" : " parent='1'") +
           "><mxGeometry as='geometry' " + geometry + "</mxGeometry></mxCell>";
}

inline std::string vertex(const std::string& id, const Frame& box, const std::string& style = {},
                          const std::string& more = {})
{
    const QString geometry =
        QString("x='%1' y='%2' width='%3' height='%4'>").arg(box.x).arg(box.y).arg(box.width).arg(box.height);
    return cellOf(id, style, "vertex='1' " + more, geometry.toStdString());
}

inline std::string edge(const std::string& id, const std::string& source, const std::string& target,
                        const std::string& style = {}, const Polyline& hints = {}, const std::string& more = {})
{
    std::string points;
    for (const Point hint : hints)
        points += QString("<mxPoint x='%1' y='%2'/>").arg(hint.x).arg(hint.y).toStdString();
    return cellOf(id, style, "edge='1' source='" + source + "' target='" + target + "' " + more,
                  "relative='1'><Array as='points'>" + points + "</Array>");
}

inline std::string textOf(const Notes& notes)
{
    std::string all;
    for (const std::string& line : notes.lines())
        all += line + '\n';
    return all;
}

/// The first page of a draw.io file.
class Imported {
public:
    explicit Imported(std::string_view bytes) : reading(readDrawio(bytes)), scene(reading.document.pages.front()) {}

    [[nodiscard]] Slot slotOf(std::string_view id) const { return scene.page().elements.slotOf(id).value(); }
    const Element& operator[](std::string_view id) const { return scene[slotOf(id)]; }
    [[nodiscard]] const ShapeBody& shape(std::string_view id) const { return *(*this)[id].as<ShapeBody>(); }
    [[nodiscard]] const Routing& routing(std::string_view id) const { return *(*this)[id].as<LineBody>()->routing; }

    /// Its corners, as "0,0 10,0".
    [[nodiscard]] QString course(std::string_view id) const
    {
        QStringList corners;
        for (const Point point : simplified(scene.course(slotOf(id)).points, 0.01))
            corners << QString("%1,%2").arg(qRound(point.x)).arg(qRound(point.y));
        return corners.join(' ');
    }

    /// What one of its labels covers on the page.
    [[nodiscard]] Rect textBox(std::string_view id, std::size_t index = 0) const
    {
        const PlacedText text = scene.figure(slotOf(id)).texts.at(index);
        return text.toPage(text.box);
    }

    [[nodiscard]] std::string notes() const { return textOf(reading.notes); }

    Reading reading;
    Scene scene;
};

} // namespace nearside::testing
