#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// JSON Canvas has no marker, so this goes by the first nodes. Other programs' lists of nodes and edges do not pass.
[[nodiscard]] bool isJsonCanvas(std::string_view bytes);
[[nodiscard]] Reading readJsonCanvas(std::string_view bytes);

} // namespace nearside
