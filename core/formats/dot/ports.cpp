#include "core/formats/dot/ports.h"

#include "core/base/number.h"
#include "core/figure/outline.h"
#include "core/figure/table_layout.h"
#include "core/formats/foreign/lookup.h"

#include <QByteArray>

namespace nearside::dot {
namespace {

constexpr Point middleOfFrame{0.5, 0.5};

constexpr auto compassPoints = std::to_array<Meaning<Point>>({
    {"n", {0.5, 0}},
    {"e", {1, 0.5}},
    {"s", {0.5, 1}},
    {"w", {0, 0.5}},
    {"ne", {1, 0}},
    {"se", {1, 1}},
    {"sw", {0, 1}},
    {"nw", {0, 0}},
    {"c", middleOfFrame},
    {"_", middleOfFrame},
});

Glue::Port portAt(Point fraction)
{
    return {{roundToDecimals(fraction.x, 4), roundToDecimals(fraction.y, 4)}};
}

/// Where the way from the middle to that fraction of the frame leaves the outline.
Glue::Port portOnOutline(Element shape, Point fraction)
{
    // The shape has no size yet. Fractions of it hardly depend on that.
    constexpr Frame frame{0, 0, 120, 60};
    shape.setFrame(frame);
    const Line ray{frame.centre(), frame.centre() + (frame.at(fraction) - frame.centre()) * 2};
    double reach = 0;
    for (const Polyline& figure : outlineOf(shape).flattened())
        for (std::size_t point = 1; point < figure.size(); ++point)
            reach = std::max(reach, ray.crossing({figure[point - 1], figure[point]}).value_or(0));
    return portAt(reach > 0 ? frame.fractionOf(ray.pointAt(reach)) : fraction);
}

Glue::Spot spotOnCells(const Element& table, const CellRange& cells, Point compass, Vector onwards)
{
    const TableBody& body = *table.as<TableBody>();
    const bool isWide = cells.columnCount() == body.columns.size();
    if (isWide && cells.rowCount() == body.rows.size())
        return compass == middleOfFrame ? Glue::Spot{} : Glue::Port{compass};

    const auto liesOn = [&](double side) {
        return side == 0 ? cells.first.row == 0 : cells.last.row + 1 == body.rows.size();
    };
    if (compass == middleOfFrame && onwards.y != 0 && !isWide) {
        // The side that faces the other end is best. A cell that reaches neither end of its row takes the other too.
        const double facing = onwards.y > 0 ? 1 : 0;
        const bool isInner = cells.first.column > 0 && cells.last.column + 1 < body.columns.size();
        compass.y = !liesOn(facing) && isInner ? 1 - facing : facing;
    } else if (compass.x != middleOfFrame.x && body.rows.size() == 1 && onwards.y != 0 &&
               compass.y == middleOfFrame.y) {
        const bool reachesSide =
            compass.x == 0 ? cells.first.column == 0 : cells.last.column + 1 == body.columns.size();
        compass.y = reachesSide ? compass.y : onwards.y > 0 ? 1 : 0;
    }
    if (compass.y == middleOfFrame.y || !liesOn(compass.y))
        return Glue::Row{body.rows[(cells.first.row + cells.last.row) / 2]->id};
    const auto layout = layoutOfTable(table);
    return portAt({layout->boxOf(cells).at(compass).x / layout->size().x, compass.y});
}

} // namespace

Glue::Spot spotOfPort(std::string_view port, const Element& node, const Ports& ports, Vector onwards, Notes& notes)
{
    if (port.empty())
        return {};
    const auto cellsNamed = [&](std::string_view name) {
        return ports.find(QByteArrayView(name).toByteArray().toLower().toStdString());
    };
    auto cells = cellsNamed(port);
    std::optional<Point> compass;
    if (cells == ports.end()) {
        const std::size_t colon = port.rfind(':');
        compass = meaningOf(port.substr(colon + 1), compassPoints);
        cells = cellsNamed(port.substr(0, colon));
        if (cells == ports.end() && (!compass || colon != std::string_view::npos))
            notes.add("Ports that their nodes do not have, passed over", port);
    }
    const Point fraction = compass.value_or(middleOfFrame);
    if (cells != ports.end())
        return spotOnCells(node, cells->second, fraction, onwards);
    if (fraction == middleOfFrame)
        return {};
    return node.isCompound() ? Glue::Port{fraction} : portOnOutline(node, fraction);
}

std::string_view compassPointAt(Point fraction)
{
    const Vector way = fraction - middleOfFrame;
    const auto agreement = [&](const Meaning<Point>& point) { return (point.value - middleOfFrame).unit().dot(way); };
    return way.length() < 0.1 ? std::string_view{} : std::ranges::max(compassPoints, {}, agreement).name;
}

} // namespace nearside::dot
