#pragma once

#include "ui/editor/editor.h"

class QMimeData;

namespace nearside {

inline constexpr const char* diagramMimeType = "application/x-nearside";
inline constexpr const char* svgMimeType = "image/svg+xml";
inline constexpr const char* pngMimeType = "image/png";

/// Cells, as text with tabs between them.
inline constexpr const char* cellsMimeType = "text/tab-separated-values";
/// The same, but it tells formulas from other dollar signs.
inline constexpr const char* exactCellsMimeType = "application/x-nearside-cells";

/// The selection for the clipboard: ours for Nearside, and SVG and PNG for other programs. Each is made on demand, or
/// when the editor quits. A lone table is also offered as text, and selected cells only so.
[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const Editor& editor);
/// The same for other elements than the selected ones.
[[nodiscard]] std::unique_ptr<QMimeData> mimeDataOf(const Scene& scene, const Selection& elements);

} // namespace nearside
