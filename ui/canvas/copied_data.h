#pragma once

#include "ui/editor/editor.h"

class QMimeData;

namespace nearside {

inline constexpr const char* diagramMimeType = "application/x-nearside";
inline constexpr const char* svgMimeType = "image/svg+xml";
inline constexpr const char* pngMimeType = "image/png";

/// The selection for the clipboard: ours for Nearside, and SVG and PNG for other programs. Each is made on demand, or
/// when the editor quits.
[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const Editor& editor);

} // namespace nearside
