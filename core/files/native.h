#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// The newest. A file is given the lowest version that holds its diagram.
inline constexpr int formatVersion = 2;
inline constexpr std::string_view nativeSuffix = ".nearside.json";

/// Reads Nearside's own JSON. Throws an `Error` with the line, the column and the cause.
[[nodiscard]] Reading readNative(std::string_view bytes);

/// One element to a text line. Reading this and writing it again gives the same bytes.
[[nodiscard]] std::string writeNative(const Document& document);

/// The diagram in that form, or nothing if the form cannot hold all of it.
[[nodiscard]] std::optional<std::string> writeBare(const Document& document, JsonForm form);
/// The diagram in that form if it can hold all of it, or else as a list, or else whole.
[[nodiscard]] std::string writeInNearestForm(const Document& document, JsonForm form);

} // namespace nearside
