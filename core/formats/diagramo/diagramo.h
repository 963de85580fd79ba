#pragma once

#include "core/document/document_builder.h"

namespace nearside {

[[nodiscard]] bool isDiagramo(std::string_view bytes);
[[nodiscard]] Reading readDiagramo(std::string_view bytes);

} // namespace nearside
