#pragma once

#include "core/document/document_builder.h"

namespace nearside {

inline constexpr int formatVersion = 1;
inline constexpr std::string_view nativeSuffix = ".nearside.json";

/// Reads Nearside's own JSON. Throws an `Error` with the line, the column and the cause.
[[nodiscard]] Reading readNative(std::string_view bytes);

/// One element to a text line. Reading this and writing it again gives the same bytes.
[[nodiscard]] std::string writeNative(const Document& document);

} // namespace nearside
