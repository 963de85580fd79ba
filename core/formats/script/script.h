#pragma once

#include "core/document/document_builder.h"

// Construction scripts: one statement to a line, as the input line takes them. See docs/scripts.md.
namespace nearside {

/// True for a script, damaged or not.
[[nodiscard]] bool isScript(std::string_view bytes);
/// True for one that has several statements and calls a command, and so is not just a formula or two.
[[nodiscard]] bool isPlainlyScript(std::string_view bytes);

/// Throws `Error`.
[[nodiscard]] Reading readScript(std::string_view bytes);

/// The constructions of the page, and what they are built on. The rest is noted.
[[nodiscard]] std::string writeScript(const Page& page, Notes& notes);

} // namespace nearside
