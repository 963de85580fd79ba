#include "core/formats/dia/object.h"

#include "core/base/limits.h"
#include "core/base/number.h"

namespace nearside::dia {

Object::Object(const XmlNode& source, Faults& faults)
    : node(source), id(source.attribute("id").value_or("")), type(source.attribute("type").value_or("")),
      log{&faults, source.attribute("id").value_or("")}, properties(&source, log)
{
    if (const XmlNode* list = source.child("connections")) {
        for (const XmlNode& connection : list->children) {
            const double handle = parseNumber(connection.attribute("handle").value_or("0")).value_or(-1);
            if (handle >= 0 && handle <= limits::coordinate)
                connections.push_back({static_cast<int>(handle), Id(connection.attribute("to").value_or(""))});
            else
                faults.addIgnored("a connection names no handle", log.placeOf(connection));
        }
    }
    std::ranges::stable_sort(connections, {}, &Connection::handle);
}

Id Object::targetOf(int handle) const
{
    const auto found = std::ranges::lower_bound(connections, handle, {}, &Connection::handle);
    return found != connections.end() && found->handle == handle ? found->target : Id{};
}

std::string_view Object::shortType() const
{
    const std::size_t dash = type.find(" - ");
    return dash == std::string_view::npos ? type : type.substr(dash + 3);
}

} // namespace nearside::dia
