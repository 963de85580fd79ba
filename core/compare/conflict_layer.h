#pragma once

#include "core/base/names.h"
#include "core/document/document.h"

#include <map>
#include <set>

// A merge gives each page that has conflicts a layer. It holds the incoming versions of the elements in dispute, and
// lists all that is in dispute, so deleting it settles the page.
//
// The list is for criss-cross histories. Git first merges their common ancestors, ignores any conflict, and hands the
// result over as the base. What is listed there has no known old value, so the two sides must agree on it.
namespace nearside {

inline constexpr std::string_view conflictLayerName = "Incoming (merge conflicts)";

enum class Part : std::uint8_t { Element, Group, Layer, Page, Diagram, ElementOrder, LayerOrder, PageOrder };
constexpr auto namesOf(Part /*tag*/)
{
    return std::to_array<std::string_view>(
        {"element", "group", "layer", "page", "diagram", "element order", "layer order", "page order"});
}

/// What a conflict is about. Only an element, a group and a layer have an id.
struct Matter {
    Part part = Part::Page;
    Id id;

    auto operator<=>(const Matter&) const = default;
};

/// Keys such as "x" and "style.fill", or `everyField`.
using FieldKeys = std::set<std::string>;
inline constexpr const char* everyField = "*";
using Disputes = std::map<Matter, FieldKeys>;

/// The layer's name decides, whatever it calls the side, so a layer that was renamed is an ordinary one.
[[nodiscard]] bool isConflictLayer(const Layer& layer);
/// Adds one in front of the others, with `id` or a longer one if that is taken.
const Layer& addConflictLayer(PageHeader& header, Id id, const Disputes& disputes);
[[nodiscard]] Disputes disputesListedOn(const Layer& layer);

} // namespace nearside
