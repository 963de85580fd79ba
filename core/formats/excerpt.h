#pragma once

#include "core/formats/export.h"

namespace nearside {

/// The page and the elements that `options` asks for, as a diagram that needs nothing else.
[[nodiscard]] Document excerptOf(const Document& document, const ExportOptions& options);

} // namespace nearside
