#include "core/formats/drawio/cells.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"

#include <unordered_map>

namespace nearside::drawio {
namespace {

constexpr std::string_view edgeDefaults = "labelBackgroundColor=default;endArrow=classic;fontSize=11;rounded=1";

/// As draw.io reads it: "10px" is 10, and "NaN" is 0. One that is too large is left for its cell to be refused.
double readCoordinate(const XmlNode& node, std::string_view key, Notes& notes)
{
    const std::string_view spelled = trimmed(node.attribute(key).value_or(""));
    if (const auto number = parseNumber(spelled))
        return std::clamp(*number, -4 * limits::coordinate, 4 * limits::coordinate);
    if (!spelled.empty())
        notes.add("Coordinates that are no plain number, read as draw.io does", spelled);
    return leadingNumber(spelled, 0);
}

Geometry readGeometry(const XmlNode& node, Notes& notes)
{
    const auto readPoint = [&](const XmlNode& point) {
        return Point{readCoordinate(point, "x", notes), readCoordinate(point, "y", notes)};
    };
    Geometry geometry{.position = readPoint(node),
                      .size = {readCoordinate(node, "width", notes), readCoordinate(node, "height", notes)},
                      .relative = node.attribute("relative") == "1"};
    for (const XmlNode& child : node.children) {
        const auto purpose = child.attribute("as");
        if (purpose == "sourcePoint" || purpose == "targetPoint")
            geometry.ends[purpose == "targetPoint"] = readPoint(child);
        else if (purpose == "offset")
            geometry.offset = readPoint(child) - Point{};
        else if (purpose == "points")
            std::ranges::transform(child.children, std::back_inserter(geometry.hints), readPoint);
    }
    return geometry;
}

/// The id of what an edge's end is attached to. Its style may name a port, which is a cell, in place of the terminal.
Id terminalIdOf(const XmlNode& node, const std::string& end, const std::unordered_map<Id, Cell*>& cells)
{
    const std::string_view terminal = node.attribute(end).value_or("");
    const std::string_view style = node.attribute("style").value_or("");
    if (!terminal.empty() && style.find("Port=") != std::string_view::npos)
        if (Id port(CellStyle({}, style, {}).text(end + "Port")); cells.contains(port))
            return port;
    return Id(terminal);
}

Cell::Role roleOf(const XmlNode& node)
{
    if (node.attribute("edge") == "1")
        return Cell::Role::Edge;
    if (node.attribute("vertex") == "1")
        return Cell::Role::Vertex;
    return node.attribute("parent") ? Cell::Role::Layer : Cell::Role::Root;
}

/// An edge shows only if what it joins does.
void followTerminals(Cell& edge)
{
    const auto stated = edge.terminals;
    for (const Cell*& terminal : edge.terminals) {
        if (terminal && terminal->collapsedInto && !edge.hidden)
            terminal = terminal->collapsedInto;
    }
    if (edge.terminals[0] == edge.terminals[1] && edge.terminals != stated)
        edge.terminals = stated;
    for (const Cell* terminal : edge.terminals) {
        if (terminal && terminal->hidden)
            edge.hidden = true;
        else if (terminal && terminal->layer && !terminal->layer->isVisible())
            edge.layer = terminal->layer;
    }
}

} // namespace

std::string_view Cell::value() const
{
    if (wrapper)
        if (const auto label = wrapper->attribute("label"))
            return *label;
    return node->attribute("value").value_or("");
}

Cells::Cells(const XmlNode& model, Notes& notes)
{
    collect(model, nullptr, notes);
    link(notes);
    breakRings(notes);
    for (Cell& cell : cells_)
        if (!cell.parent)
            visit(cell, 0);
    for (Cell& cell : cells_)
        if (cell.isEdge())
            followTerminals(cell);
}

void Cells::collect(const XmlNode& node, const XmlNode* wrapper, Notes& notes)
{
    if (node.name == "mxCell") {
        const XmlNode* geometry = node.child("mxGeometry");
        cells_.push_back({.id = Id(wrapper ? *wrapper->attribute("id") : node.attribute("id").value_or("")),
                          .role = roleOf(node),
                          .node = &node,
                          .wrapper = wrapper,
                          .geometry = geometry ? readGeometry(*geometry, notes) : Geometry{}});
    }
    const bool wraps =
        node.name != "mxCell" && node.name != "root" && node.name != "mxGraphModel" && node.attribute("id");
    for (const XmlNode& child : node.children)
        collect(child, wraps ? &node : nullptr, notes);
}

void Cells::link(Notes& notes)
{
    std::unordered_map<Id, Cell*> byId;
    std::vector<Cell*> strays;
    for (Cell& cell : cells_)
        if (cell.id.empty() || !byId.emplace(cell.id, &cell).second)
            strays.push_back(&cell);
    for (std::uint64_t seed = 0; Cell * cell : strays) {
        if (!cell->id.empty())
            notes.add("Elements with a repeated id, given a new one", cell->id);
        do
            cell->id = derivedId(seed++);
        while (!byId.emplace(cell->id, cell).second);
    }

    const auto named = [&](const Cell& cell, const Id& id, std::string_view ifMissing) -> Cell* {
        const auto found = byId.find(id);
        if (found == byId.end() && !id.empty() && cell.role != Cell::Role::Layer)
            notes.add(ifMissing, id);
        return found == byId.end() ? nullptr : found->second;
    };
    for (Cell& cell : cells_) {
        cell.parent = named(cell, Id(cell.node->attribute("parent").value_or("")),
                            "Cells whose parent is missing, put on the page");
        if (cell.parent)
            cell.parent->children.push_back(&cell);
        for (const int end : {0, 1}) {
            const Cell* terminal = named(cell, terminalIdOf(*cell.node, end == 0 ? "source" : "target", byId),
                                         "Line ends glued to nothing on their page, set free");
            if (terminal && terminal != &cell && (terminal->isVertex() || terminal->isEdge()))
                cell.terminals[end] = terminal;
        }
    }
}

void Cells::breakRings(Notes& notes)
{
    std::unordered_map<const Cell*, const Cell*> reachedFrom;
    for (Cell& start : cells_) {
        Cell* cell = &start;
        while (cell && reachedFrom.emplace(cell, &start).second)
            cell = cell->parent;
        if (cell && reachedFrom[cell] == &start) {
            notes.add("Cells that lie within themselves, put on the page", cell->id);
            std::erase(std::exchange(cell->parent, nullptr)->children, cell);
        }
    }
}

void Cells::visit(Cell& cell, int depth)
{
    if (depth > limits::nesting)
        cell.node->fail("the nesting of cells is deeper than " + std::to_string(limits::nesting));
    static const CellStyle none;
    const Cell* parent = cell.parent;
    cell.style = CellStyle(cell.isEdge() ? edgeDefaults : "", cell.node->attribute("style").value_or(""),
                           parent ? parent->style : none);
    if (parent) {
        cell.layer = parent->layer;
        cell.collapsedInto = parent->collapsedInto || !parent->isCollapsed() ? parent->collapsedInto : parent;
        cell.hidden = parent->hidden || cell.collapsedInto;
    }
    if (cell.role == Cell::Role::Layer && !cell.layer)
        cell.layer = &cell;
    else if (!cell.isVisible())
        cell.hidden = true;

    order_.push_back(&cell);
    for (Cell* child : cell.children)
        visit(*child, depth + 1);
}

} // namespace nearside::drawio
