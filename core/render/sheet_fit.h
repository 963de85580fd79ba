#pragma once

namespace nearside {

/// How a drawing is put on paper.
enum class PaperFit {
    TrueSize, ///< On one sheet, which may cut some of it off.
    OneSheet, ///< As large as fits within the margins.
    Tiles,    ///< True to size, on as many sheets as it takes.
};

} // namespace nearside
