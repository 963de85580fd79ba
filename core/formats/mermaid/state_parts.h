#pragma once

#include "core/graph/looks.h"

// The parts of a state diagram that have no name in its text.
namespace nearside::mermaid {

/// In `ShapeBody::original`, it marks a group as one of the concurrent regions of a state.
inline constexpr std::string_view regionMark = "region";

/// The scope of what lies in no composite state.
inline constexpr std::string_view outerScope = "root";

/// `number` counts from 1.
[[nodiscard]] inline Id regionName(const Id& state, std::size_t number)
{
    return state + ":region" + std::to_string(number);
}

/// What `[*]` is called. A state's first region is the same scope as the state.
[[nodiscard]] inline Id terminalName(std::string_view scope, bool isStart)
{
    return Id(scope) + (isStart ? "_start" : "_end");
}

[[nodiscard]] inline Element usualRegion(Id name)
{
    Element region = usualGroup(std::move(name));
    region.edit<ShapeBody>().original = regionMark;
    region.style.edit().dash = Dash::Dashed;
    region.style.edit().fill = {};
    return region;
}

} // namespace nearside::mermaid
