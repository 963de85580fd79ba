#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"
#include "core/formats/drawio/cell_style.h"

namespace nearside::drawio {

/// The picture that a style holds, cropped and fitted as draw.io shows it in `frame`. None if it is not in the file,
/// or if it cannot be read, which is noted.
[[nodiscard]] std::optional<ImageBody> readPicture(const CellStyle& style, const Frame& frame, Notes& notes);

/// True if the style holds the picture's bytes, and not just its address.
[[nodiscard]] bool holdsPicture(const CellStyle& style);

} // namespace nearside::drawio
