#pragma once

#include "core/document/style.h"

namespace nearside {

/// What a connector means in a class diagram or an ER diagram, read from its start to its end. It is nothing but a
/// dash and two heads, so no file holds it.
enum class Relation : std::uint8_t {
    PlainArrow,
    Association,
    DirectedAssociation,
    Inheritance,
    Realisation,
    Dependency,
    Aggregation,
    Composition,
    OneToOne,
    OneToZeroOrOne,
    OneToMany,
    OneToOneOrMany,
    ZeroOrOneToMany,
    ManyToOne,
    ManyToMany,
};
constexpr auto namesOf(Relation /*tag*/)
{
    return std::to_array<std::string_view>({"plain-arrow", "association", "directed-association", "inheritance",
                                            "realisation", "dependency", "aggregation", "composition", "one-to-one",
                                            "one-to-zero-or-one", "one-to-many", "one-to-one-or-many",
                                            "zero-or-one-to-many", "many-to-one", "many-to-many"});
}

void setRelation(Style& style, Relation relation);
/// None if the style's dash and heads are those of no relation.
[[nodiscard]] std::optional<Relation> relationOf(const Style& style);

} // namespace nearside
