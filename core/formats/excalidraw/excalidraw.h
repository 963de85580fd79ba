#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for an Excalidraw file, and for what Excalidraw puts on the clipboard.
[[nodiscard]] bool isExcalidraw(std::string_view bytes);
[[nodiscard]] Reading readExcalidraw(std::string_view bytes);

/// True for the Markdown that Obsidian's Excalidraw plug-in saves.
[[nodiscard]] bool isExcalidrawNote(std::string_view bytes);
[[nodiscard]] Reading readExcalidrawNote(std::string_view bytes);

/// True for a PNG or an SVG that Excalidraw exported with its scene inside.
[[nodiscard]] bool carriesExcalidraw(std::string_view bytes);
[[nodiscard]] Reading readCarriedExcalidraw(std::string_view bytes);

} // namespace nearside
