#include "core/formats/dia/object.h"

namespace nearside::dia {

Object::Object(const XmlNode& source)
    : node(source), id(source.attribute("id").value_or("")), type(source.attribute("type").value_or("")),
      properties(&source)
{
    if (const XmlNode* list = source.child("connections"))
        for (const XmlNode& connection : list->children)
            connections.push_back(
                {static_cast<int>(connection.number("handle")), Id(connection.attribute("to").value_or(""))});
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
