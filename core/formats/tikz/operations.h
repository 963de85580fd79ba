#pragma once

#include "core/formats/tikz/coordinates.h"
#include "core/geometry/path.h"

namespace nearside::tikz {

/// What follows the options of a `\draw`.
struct Operations {
    std::vector<std::string> words; ///< A line may break between any two.
    double cornerRadius = 0;        ///< In units. It is for the option `rounded corners`.
};

/// With a `circle`, an `ellipse`, a `rectangle` or an `arc` wherever the path has one.
[[nodiscard]] Operations operationsOf(const Path& path, bool isFilled, const Coordinates& coordinates);

} // namespace nearside::tikz
