#pragma once

#include "core/document/style.h"

// The signs for the ends of a relation in a class diagram and in an ER diagram.
namespace nearside::mermaid {

struct HeadSigns {
    Arrowhead head;
    std::string_view left;
    std::string_view right;
};

// In both tables, the first row with a head is how it is written, and a sign comes before any that is its start.

inline constexpr auto classHeads = std::to_array<HeadSigns>({
    {Arrowhead::Triangle, "<|", "|>"},
    {Arrowhead::Diamond, "*", "*"},
    {Arrowhead::HollowDiamond, "o", "o"},
    {Arrowhead::Open, "<", ">"},
    {Arrowhead::HollowCircle, "()", "()"},
});

inline constexpr auto entityHeads = std::to_array<HeadSigns>({
    {Arrowhead::ExactlyOne, "||", "||"},
    {Arrowhead::ZeroOrOne, "|o", "o|"},
    {Arrowhead::ZeroOrMany, "}o", "o{"},
    {Arrowhead::OneOrMany, "}|", "|{"},
    {Arrowhead::ZeroOrOne, "one or zero", "zero or one"},
    {Arrowhead::OneOrMany, "one or more", "one or many"},
    {Arrowhead::ZeroOrMany, "zero or more", "zero or many"},
    {Arrowhead::OneOrMany, "many(1)", "1+"},
    {Arrowhead::ZeroOrMany, "many(0)", "0+"},
    {Arrowhead::ZeroOrMany, "many", "many"},
    {Arrowhead::ExactlyOne, "only one", "one"},
    {Arrowhead::ExactlyOne, "1", "1"},
    {Arrowhead::Diamond, "u", "u"},
});

} // namespace nearside::mermaid
