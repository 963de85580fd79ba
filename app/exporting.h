#pragma once

#include "core/document/document_builder.h"
#include "core/formats/export.h"

// What the commands that write a diagram share.
namespace nearside {

/// The options that write a diagram back whole, in the form that it was read from.
[[nodiscard]] ExportOptions savingOptionsFor(const Reading& reading);

/// Prints what the export of `document` to `output` left out or simplified.
void warnOfExport(const ExportReport& report, const Document& document, const ExportOptions& options,
                  const std::string& input, const std::string& output);

} // namespace nearside
