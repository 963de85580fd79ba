#pragma once

#include "core/formats/export.h"

namespace nearside {

/// Prints what the export of `document` to `output` left out or simplified.
void warnOfExport(const ExportReport& report, const Document& document, const ExportOptions& options,
                  const std::string& input, const std::string& output);

} // namespace nearside
