#pragma once

#include "core/formats/geogebra/view.h"
#include "core/plane/value.h"

// The last value that GeoGebra worked out for an `element`. It saves none for a polygon, a graph or a text, and of a
// segment, a ray or an arc only the whole line or conic.
namespace nearside::geogebra {

/// Which of the two angles between its arms an angle shows.
enum class AngleRange : std::uint8_t { Anticlockwise, NeverReflex, AlwaysReflex };
[[nodiscard]] AngleRange angleRangeOf(Tag element);

/// True if the element says that it did not exist.
[[nodiscard]] bool wasUndefined(Tag element);

/// True if a value of that sort can stand for the element.
[[nodiscard]] bool suits(plane::Sort sort, Tag element);

/// True unless the element says that it was somewhere else.
[[nodiscard]] bool isAsSaved(const plane::Value& value, Tag element, const View& view);

/// A term with no inputs for where it was, if enough of that is saved.
[[nodiscard]] std::optional<plane::Term> savedTermOf(Tag element, const View& view);

} // namespace nearside::geogebra
