#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// True for Dia's XML, and for anything gzipped, as no other diagram is.
[[nodiscard]] bool isDia(std::string_view bytes);
[[nodiscard]] Reading readDia(std::string_view bytes);

} // namespace nearside
