#pragma once

#include "core/disk/file_path.h"
#include "core/document/document_builder.h"

#include <span>

namespace nearside {

/// A kind of file that opens as a diagram.
struct ImportFormat {
    std::string_view name;
    std::string_view patterns; ///< For a file dialog. Content alone decides how a file is read.
    /// A quick look, which also says yes to a damaged file, so that its own reader reports the damage.
    bool (*recognises)(std::string_view bytes);
    Reading (*read)(std::string_view bytes);
    bool ofOtherEditor = true; ///< False for our own formats, and for a mere picture.
};

[[nodiscard]] std::span<const ImportFormat> importFormats();

/// True for a diagram, damaged or not, that another editor was the last to write.
[[nodiscard]] bool isFromOtherEditor(std::string_view bytes);

/// True for Mermaid, Markdown that holds some, DOT and a construction script, damaged or not.
[[nodiscard]] bool isGraphText(std::string_view bytes);

/// True for a construction script that could as well be meant as words, such as `x = 5`.
[[nodiscard]] bool isMereFormula(std::string_view bytes);

/// Reads a diagram in any format. Throws `Error`.
[[nodiscard]] Reading readDiagram(std::string_view bytes);
/// The same from a file, whose name the `Error` then gives.
[[nodiscard]] Reading loadDiagram(const FilePath& path);

} // namespace nearside
