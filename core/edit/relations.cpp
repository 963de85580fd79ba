#include "core/edit/relations.h"

#include <algorithm>

namespace nearside {
namespace {

struct RelationLook {
    Arrowhead start = Arrowhead::None;
    Arrowhead end = Arrowhead::None;
    Dash dash = Dash::Solid;

    bool operator==(const RelationLook&) const = default;
};

/// By `Relation`.
constexpr std::array<RelationLook, namesOf(Relation{}).size()> relationLooks{{
    {.end = Arrowhead::Arrow},
    {},
    {.end = Arrowhead::Open},
    {.end = Arrowhead::Triangle},
    {.end = Arrowhead::Triangle, .dash = Dash::Dashed},
    {.end = Arrowhead::Open, .dash = Dash::Dashed},
    {.start = Arrowhead::HollowDiamond},
    {.start = Arrowhead::Diamond},
    {Arrowhead::ExactlyOne, Arrowhead::ExactlyOne},
    {Arrowhead::ExactlyOne, Arrowhead::ZeroOrOne},
    {Arrowhead::ExactlyOne, Arrowhead::ZeroOrMany},
    {Arrowhead::ExactlyOne, Arrowhead::OneOrMany},
    {Arrowhead::ZeroOrOne, Arrowhead::ZeroOrMany},
    {Arrowhead::ZeroOrMany, Arrowhead::ExactlyOne},
    {Arrowhead::ZeroOrMany, Arrowhead::ZeroOrMany},
}};

} // namespace

void setRelation(Style& style, Relation relation)
{
    const RelationLook& look = relationLooks[static_cast<std::size_t>(relation)];
    style.startArrow = look.start;
    style.endArrow = look.end;
    style.dash = look.dash;
    // These would hide the dash, or make a solid diamond look hollow.
    style.dashPattern.clear();
    style.startArrowFill = style.endArrowFill = {};
}

std::optional<Relation> relationOf(const Style& style)
{
    const auto* found = std::ranges::find(relationLooks, RelationLook{style.startArrow, style.endArrow, style.dash});
    if (found == relationLooks.end() || !style.dashPattern.empty())
        return std::nullopt;
    return static_cast<Relation>(found - relationLooks.begin());
}

} // namespace nearside
