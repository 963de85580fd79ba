#pragma once

#include "core/base/notes.h"
#include "core/pictures/svg_tree.h"

#include <QImage>

// The only way from an SVG's bytes to librsvg, which so never meets an entity, or a link to another file.
namespace nearside {

/// Throws `Error` if the XML is damaged or past the limits, or holds a picture that is. It draws nothing.
void checkSvg(std::string_view bytes);

/// All that bears on the picture's look, spelled so that librsvg and browsers agree on it. Throws `Error`.
[[nodiscard]] SvgTree siftedSvg(std::string_view bytes);

/// The picture's own size, in units. Whatever will not show is noted. Throws `Error`.
[[nodiscard]] Vector inspectSvg(std::string_view bytes, Notes& notes);

/// The picture, stretched to `size`. Null if it cannot be drawn.
[[nodiscard]] QImage svgPixelsOf(std::string_view bytes, QSize size);

} // namespace nearside
