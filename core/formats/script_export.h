#pragma once

#include "core/formats/export.h"

namespace nearside {

/// The first page that has a construction, since a script holds only one, with what can be seen of it and its
/// hidden helpers.
[[nodiscard]] std::string exportAsScript(const Document& document, const ExportOptions& options, ExportReport& report);

} // namespace nearside
