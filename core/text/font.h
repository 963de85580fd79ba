#pragma once

#include "core/document/label.h"

class QFont;

namespace nearside {

/// A font at no particular size.
struct Typeface {
    std::string family;
    bool bold = false;
    bool italic = false;

    auto operator<=>(const Typeface&) const = default;
};

/// "" is Liberation Sans, and "serif" and "monospace" are its siblings, so that a file measures the same everywhere.
[[nodiscard]] Typeface typefaceOf(const Style& style, const TextFormat& format = {});

/// In units. A subscript or a superscript is smaller than its format says.
[[nodiscard]] double fontSizeOf(const Style& style, const TextFormat& format = {});

/// Unhinted, so that its metrics are the same at every zoom.
[[nodiscard]] QFont fontOf(const Typeface& face, int pixelSize);

/// The font for an editor that shows the text at `zoom`. Its size is rounded to whole pixels, and takes no account of
/// the format's script.
[[nodiscard]] QFont fontOf(const Style& style, const TextFormat& format = {}, double zoom = 1);

} // namespace nearside
