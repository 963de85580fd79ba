#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"
#include "core/encoding/xml.h"
#include "core/formats/drawio/cell_style.h"

#include <span>

namespace nearside::drawio {

/// The outline that a stencil's `shape` element draws in a box of `size`, in fractions of that box.
[[nodiscard]] std::vector<OutlinePart> readStencil(const XmlNode& shape, const CellStyle& style, Vector size,
                                                   Notes& notes);

/// The value of `shape` in a style that draws these parts, which are in fractions of a box of `size`.
[[nodiscard]] std::string stencilOf(std::span<const OutlinePart> parts, Vector size);

} // namespace nearside::drawio
