#pragma once

#include "core/document/document.h"

namespace nearside::bench {

/// What a probe works on.
struct Workload {
    std::string drawing; ///< One of `drawingNames`.
    std::size_t count = 0;
};

[[nodiscard]] std::vector<std::string> drawingNames();

/// From back to front, and the same in every run.
[[nodiscard]] std::vector<Element> elementsOf(const Workload& workload);
[[nodiscard]] Document documentOf(std::span<const Element> elements);

/// The side of the square from the origin that holds so many lines. It grows with them, so the density stays the same.
[[nodiscard]] double sheetSideFor(std::size_t count);

} // namespace nearside::bench
