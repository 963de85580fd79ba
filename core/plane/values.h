#pragma once

#include "core/plane/value.h"

// What can be asked of a value of any sort.
namespace nearside::plane {

/// Its image. A number stays as it is, but for where it is shown.
[[nodiscard]] Value transformed(Value value, const Transform& by);

/// True if all of it is finite, and near enough to the origin for a page to hold.
[[nodiscard]] bool fitsOnPage(const Value& value);

/// What it stands for in arithmetic and shows as its value: a number, an angle in radians, the length of a segment, a
/// vector or an arc, or the area of what has an inside. Nothing for any other.
[[nodiscard]] std::optional<Amount> amountOf(const Value& value);

/// As a figure shows it: "3.5 cm", "12 cm²", "40°", "(1, 2)", or a text's words. It has at most that many decimals, and
/// is empty for what has no such value.
[[nodiscard]] std::string textOf(const Value& value, int decimals);

/// A term with no inputs that has this value. Nothing if it does not exist, or is of a sort that nothing is built on.
[[nodiscard]] std::optional<Term> literalOf(const Value& value);

/// A segment or an arc.
[[nodiscard]] Value valueOf(const Segment& side);

/// True if it takes the two axes off their own lines by more than rounding does.
[[nodiscard]] bool isTilted(const Transform& map);
[[nodiscard]] bool isCircular(const Arc& arc);
/// Positive if it runs anticlockwise.
[[nodiscard]] double signedAreaOf(const Contour& polygon);
[[nodiscard]] Point centroidOf(const Contour& polygon);

} // namespace nearside::plane
