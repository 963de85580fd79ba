#pragma once

#include "core/document/element.h"

#include <span>

namespace nearside {

/// One row of the catalogue.
struct ShapeKind {
    std::string_view name;     ///< In files.
    std::string_view title;    ///< In the palette.
    std::string_view section;  ///< "Basic", "Flowchart" or "Systems".
    std::string_view keywords; ///< Other words that a search should find it by.
    Vector size;               ///< Of a new one.
};

[[nodiscard]] std::span<const ShapeKind> shapeCatalogue();
/// Null if the catalogue has no such name.
[[nodiscard]] const ShapeKind* findShapeKind(std::string_view name);

} // namespace nearside
