#pragma once

#include "core/base/names.h"
#include "core/geometry/point.h"

#include <cstdint>

namespace nearside {

/// The way that the edges of a graph run.
enum class Direction : std::uint8_t { Down, Right, Up, Left };
constexpr auto namesOf(Direction /*tag*/)
{
    return std::to_array<std::string_view>({"down", "right", "up", "left"});
}

[[nodiscard]] constexpr Vector vectorOf(Direction direction)
{
    return std::to_array<Vector>({{0, 1}, {1, 0}, {0, -1}, {-1, 0}})[static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr bool runsSideways(Direction direction)
{
    return direction == Direction::Right || direction == Direction::Left;
}

} // namespace nearside
