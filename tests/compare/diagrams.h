#pragma once

#include "core/files/native.h"
#include "tests/support/test.h"

// Diagrams spelled briefly, with ' for ".
namespace nearside::testing {

inline Reading withPages(const std::string& pages)
{
    return readNative(doubleQuoted("{'format':'nearside','pages':[" + pages + "]}"));
}

/// `fields` are the page's other ones, each with a comma after it.
inline std::string page(const std::string& name, const std::string& elements, const std::string& fields = {})
{
    return "{'name':'" + name + "'," + fields + "'elements':[" + elements + "]}";
}

inline Reading withElements(const std::string& elements, const std::string& pageFields = {})
{
    return withPages(page("P", elements, pageFields));
}

/// A bare list.
inline Reading listOf(const std::string& elements)
{
    return readNative(doubleQuoted('[' + elements + ']'));
}

/// As it opens again after a save, which writes the ids that were dealt.
inline Reading saved(const Document& document)
{
    return readNative(writeNative(document));
}

/// A level line with no id. `fields` each have a comma before them.
inline std::string level(int y, const std::string& fields = {})
{
    return "{'startPoint':[0," + std::to_string(y) + "],'endPoint':[100," + std::to_string(y) + ']' + fields + '}';
}

inline std::string levels(std::initializer_list<int> heights)
{
    std::string list;
    for (const int y : heights)
        list += (list.empty() ? "" : ",") + level(y);
    return list;
}

/// `fields` each have a comma before them.
inline std::string box(const std::string& id, const std::string& fields = {})
{
    return "{'id':'" + id + "','type':'shape','width':9,'height':9" + fields + '}';
}

/// A box for each letter, from back to front.
inline std::string boxes(std::string_view letters)
{
    std::string list;
    for (const char letter : letters)
        list += (list.empty() ? "" : ",") + box({letter});
    return list;
}

inline std::string wire(const std::string& id, const std::string& target)
{
    return "{'id':'" + id + "','startPoint':[0,0],'endPoint':{'element':'" + target + "'}}";
}

} // namespace nearside::testing
