#pragma once

#include "core/document/element.h"

#include <unordered_set>

// Users' words as DOT, so that none of them is read back as anything but text.
namespace nearside::dot {

/// `text` with no quotes if it needs none. A backslash in it must start an escape.
[[nodiscard]] std::string spelledValue(std::string_view text);

/// Any text made fit for `spelledValue`: what no DOT string can hold gives way to underscores.
[[nodiscard]] std::string withOnlySpellable(std::string_view text);

/// The value of a `label`: plain text where that will do, and otherwise HTML. The font, size and colour of `style` are
/// taken to be said by attributes.
[[nodiscard]] std::string spelledLabel(const Label& label, const Style& style);

/// The value of the `label` of a table. `ports` are the parts that edges end on. Each row is a line, after `indent`.
[[nodiscard]] std::string spelledTable(const Element& table, const std::unordered_set<std::size_t>& ports,
                                       const std::string& indent);

[[nodiscard]] std::string portNameOf(CellIndex cell);

[[nodiscard]] std::string spelledColor(Color color);

} // namespace nearside::dot
