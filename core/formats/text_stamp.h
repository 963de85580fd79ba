#pragma once

#include "core/formats/export.h"

// A file of Mermaid, DOT, TikZ or a script that Nearside exports ends in a comment with a checksum of the rest. So a
// later export can tell what it may replace from what somebody wrote or edited.
namespace nearside {

/// True for Mermaid, DOT, TikZ and a construction script.
[[nodiscard]] bool isDiagramAsText(const ExportFormat& format);

/// The bytes of any other format stay as they are.
[[nodiscard]] std::string withTextStamp(std::string bytes, const ExportFormat& format);

/// White space does not count, since git and text editors change it.
[[nodiscard]] bool hasIntactTextStamp(std::string_view bytes);

} // namespace nearside
