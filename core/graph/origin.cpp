#include "core/graph/origin.h"

namespace nearside {
namespace {

constexpr std::size_t digestHalf = 4;

std::string shortDigestOf(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, which is the same on every machine.
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return derivedId(hash).substr(0, digestHalf);
}

std::string formOf(const Element& element)
{
    if (const auto* shape = element.as<ShapeBody>())
        return shape->shape;
    const Style& style = *element.style;
    return std::string(nameOf(style.startArrow)) + ' ' + std::string(nameOf(style.endArrow)) + ' ' +
           std::string(nameOf(style.dash));
}

} // namespace

std::string digestOf(const Element& said)
{
    return shortDigestOf(formOf(said)) + shortDigestOf(said.text());
}

Id freeIdFor(const std::string& name, const std::function<bool(const Id&)>& isTaken)
{
    Id id = name;
    for (std::size_t number = 2; id.empty() || isTaken(id); ++number)
        id = name + '~' + std::to_string(number);
    return id;
}

} // namespace nearside
