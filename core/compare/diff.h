#pragma once

#include "core/base/names.h"
#include "core/document/document_builder.h"

namespace nearside {

enum class Verb : std::uint8_t {
    Added,
    Removed,
    Moved,
    Resized,
    Rotated,
    Reconnected,
    Relabelled,
    Restyled,
    Restacked,
    Changed,
};
constexpr auto namesOf(Verb /*tag*/)
{
    return std::to_array<std::string_view>({"added", "removed", "moved", "resized", "rotated", "reconnected",
                                            "relabelled", "restyled", "restacked", "changed"});
}

/// One thing that happened to an element, a group, a layer or a page.
struct Difference {
    std::string place; ///< The page, such as `page "Plan"`. Empty if the subject is a page or the diagram.
    Verb verb = Verb::Changed;
    std::string subject;
    std::string detail; ///< Such as `x 0 → 20, y 5 → 0`, or nothing.
};

/// Nothing, if both are the same diagram. Either may have no pages.
[[nodiscard]] std::vector<Difference> differencesBetween(const Reading& before, const Reading& after);
/// Here ids alone tell which element is which.
[[nodiscard]] std::vector<Difference> differencesBetween(const Page& before, const Page& after);

} // namespace nearside
