#include "core/files/glue_json.h"

#include "core/base/overloaded.h"
#include "core/geometry/json.h"

namespace nearside {

bool GlueReader::read(std::string_view key, JsonValue value)
{
    const auto index = [](JsonValue item) { return item.integer(0, std::numeric_limits<int>::max()); };
    if (key == "element")
        element_ = value.name();
    else if (key == "port")
        port_ = readPair(value);
    else if (key == "along")
        along_ = value.number(0, 1);
    else if (key == "tableRow")
        row_ = value.name();
    else if (key == "vertex")
        vertices_.assign(2, index(value));
    else if (key != "edge")
        return false;
    else if (vertices_ = value.list(index); vertices_.size() != 2)
        value.fail("an edge is a list of two vertices");
    return true;
}

std::optional<Glue> GlueReader::finish() const
{
    if (element_.empty())
        return std::nullopt;
    return Glue{Id(element_), spot()};
}

Glue::Spot GlueReader::spot() const
{
    if (!vertices_.empty())
        return SolidPoint{vertices_[0], vertices_[1], vertices_[0] == vertices_[1] ? 0 : along_.value_or(0.5)};
    if (!row_.empty())
        return Glue::Row{Id(row_)};
    if (port_)
        return Glue::Port{*port_};
    if (along_)
        return Glue::Along{*along_};
    return Glue::Floating{};
}

void writeFields(JsonWriter& writer, const Glue& glue)
{
    const auto writeSolidPoint = [&](const SolidPoint& point) {
        if (point.from == point.to)
            writer.field("vertex", point.from);
        else
            writer.key("edge").array(std::array{point.from, point.to}).field("along", point.t);
    };
    writer.field("element", glue.element);
    std::visit(Overloaded{[](const Glue::Floating&) {},
                          [&](const Glue::Port& port) { writePair(writer.key("port"), port.fraction); },
                          [&](const Glue::Along& along) { writer.field("along", along.fraction); },
                          [&](const Glue::Row& row) { writer.field("tableRow", row.id); }, writeSolidPoint},
               glue.spot);
}

} // namespace nearside
