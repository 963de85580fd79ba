#pragma once

#include "core/formats/drawio/cell_text.h"

class QDateTime;

namespace nearside::drawio {

/// The cell's value with each `%name%` filled in, if it asks for that. `length` is that of the edge that it labels.
[[nodiscard]] std::string withPlaceholdersFilled(const Cell& cell, std::optional<double> length, Context& context);

/// `format` is what stands in the braces of `%date{…}%`.
[[nodiscard]] std::string formatDate(const QDateTime& moment, std::string_view format);

} // namespace nearside::drawio
