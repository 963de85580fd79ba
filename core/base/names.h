#pragma once

#include "core/base/utf8.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace nearside {

/// An enumeration with a `constexpr auto namesOf(Enum)` beside it, which lists its names in files, in order.
template <class Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <Named Enum>
[[nodiscard]] constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <Named Enum>
[[nodiscard]] constexpr auto valuesOf()
{
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

/// The value of that name, in any letter case.
template <Named Enum>
[[nodiscard]] constexpr std::optional<Enum> valueNamed(std::string_view name)
{
    for (const Enum value : valuesOf<Enum>())
        if (equalIgnoringCase(nameOf(value), name))
            return value;
    return std::nullopt;
}

/// Every name, for a message: "left, center, right".
template <Named Enum>
[[nodiscard]] std::string listOfNames()
{
    std::string list;
    for (const std::string_view name : namesOf(Enum{}))
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

} // namespace nearside
