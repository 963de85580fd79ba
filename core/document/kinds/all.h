#pragma once

#include "core/base/overloaded.h"
#include "core/document/kinds/construction.h"
#include "core/document/kinds/dimension.h"
#include "core/document/kinds/image.h"
#include "core/document/kinds/line.h"
#include "core/document/kinds/path.h"
#include "core/document/kinds/sequence.h"
#include "core/document/kinds/shape.h"
#include "core/document/kinds/solid.h"
#include "core/document/kinds/table.h"

// Each kind of element has a body: the data that is its own. Every body has these members.
//
//   refers              True if it can be glued to other elements. It then has those that `LineBody` has for that too.
//   has(glue)           True if it has the spot that the glue points at.
//   isWithinLimits()    True if a file can hold all its numbers.
//   normalise()         Takes the one form that it has after saving and loading.
//   transform(by)       Moves, turns, mirrors or resizes it.
//   dropUnknownKeys()   Forgets the keys that a file had and we don't know.
//
// A body with a member called `frame` is moved and resized by that frame, and routes go round it.
namespace nearside {

enum class Kind : std::uint8_t { Line, Shape, Path, Image, Solid, Dimension, Table, Sequence, Construction };
constexpr auto namesOf(Kind /*tag*/)
{
    return std::to_array<std::string_view>(
        {"line", "shape", "path", "image", "solid", "dimension", "table", "sequence", "construction"});
}

/// In the order of `Kind`. Only a line is held in place: the others are larger, and a drawing has fewer of them.
using AnyBody = std::variant<LineBody, Shared<ShapeBody>, Shared<PathBody>, Shared<ImageBody>, Shared<SolidBody>,
                             Shared<DimensionBody>, Shared<TableBody>, Shared<SequenceBody>, Shared<ConstructionBody>>;
static_assert(std::variant_size_v<AnyBody> == namesOf(Kind{}).size());

/// The kinds that are made of numbered parts. Each part has a label, which may be empty, and the element has no others.
/// Such a body has `partCount`, `labelOfPart`, `setLabelOfPart`, `forEachPart`, and a `setFrame` that notes a new size.
template <class Body>
concept Compound = OneOf<Body, TableBody, SequenceBody>;

} // namespace nearside
