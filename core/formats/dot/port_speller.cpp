#include "core/formats/dot/port_speller.h"

#include "core/figure/table_layout.h"
#include "core/formats/dot/ports.h"
#include "core/formats/dot/spelling.h"
#include "core/graph/looks.h"

namespace nearside::dot {

std::string PortSpeller::portOf(const GraphEnd& end, bool isTail)
{
    const Element& element = graph_.nodes[end.node].element;
    const TableBody* table = isInvisible(element) ? nullptr : element.as<TableBody>();
    if (const auto* row = std::get_if<Glue::Row>(&end.spot); row && table) {
        auto& rows = tables_[end.node].rowsById;
        for (std::size_t index = rows.size(); index < table->rows.size(); ++index)
            rows.emplace(table->rows[index]->id, index);
        const auto found = rows.find(row->id);
        if (found == rows.end())
            return {};
        // From a cell in the first or the last row, an edge that is not told otherwise would leave up or down.
        const bool needsSide = table->columns.size() > 1 && !runsSideways(graph_.hints.direction);
        const bool takesRight = isTail != (graph_.hints.direction == Direction::Left);
        const std::string cell = portOfCell(end.node, {found->second, takesRight ? table->columns.size() - 1 : 0});
        return cell + (!needsSide ? "" : takesRight ? ":e" : ":w");
    }
    const auto* port = std::get_if<Glue::Port>(&end.spot);
    if (!port)
        return {};
    const auto [x, y] = port->fraction;
    if (table && (y == 0 || y == 1) && x > 0 && x < 1 && x != 0.5) {
        const auto layout = layoutOfTable(element);
        const CellIndex at = layout->cellAt({x * layout->size().x, y * layout->size().y});
        return portOfCell(end.node, at) + (y == 0 ? ":n" : ":s");
    }
    const Frame& frame = *element.frame();
    const std::string_view compass = compassPointAt({frame.flipX ? 1 - x : x, frame.flipY ? 1 - y : y});
    return compass.empty() ? "" : ':' + std::string(compass);
}

std::string PortSpeller::portOfCell(std::size_t node, CellIndex at)
{
    const Element& table = graph_.nodes[node].element;
    const CellIndex corner = layoutOfTable(table)->wholeCellAt(at).first;
    tables_[node].named.insert(table.as<TableBody>()->partOf(corner));
    return ':' + portNameOf(corner);
}

} // namespace nearside::dot
