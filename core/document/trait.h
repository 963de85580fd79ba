#pragma once

#include <cstdint>

namespace nearside {

/// Something that an element, or the selection as a whole, has for the user to edit.
enum class Trait : std::uint32_t {
    Opacity = 1 << 0,
    Stroke = 1 << 1,
    Fill = 1 << 2,
    Corners = 1 << 3,
    Arrowheads = 1 << 4,
    Route = 1 << 5,
    Outline = 1 << 6, ///< From the catalogue of shapes.
    Font = 1 << 7,
    Paragraphs = 1 << 8,
    TextBox = 1 << 9,

    Ends = 1 << 10, ///< The selection is one line.
    Box = 1 << 11,  ///< It is anything else.
    Angle = 1 << 12,
    Page = 1 << 13,   ///< Nothing is selected.
    Locked = 1 << 14, ///< All that is selected is locked.

    Cells = 1 << 15,
    Steps = 1 << 16, ///< Of a sequence.

    // Of constructions.
    Caption = 1 << 17,
    Decimals = 1 << 18,
    Marks = 1 << 19,
    Hatching = 1 << 20,
    Axes = 1 << 21,
    Slider = 1 << 22,
};

} // namespace nearside
