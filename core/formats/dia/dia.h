#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for Dia's XML, plain or gzipped.
[[nodiscard]] bool isDia(std::string_view bytes);
[[nodiscard]] Reading readDia(std::string_view bytes);

} // namespace nearside
