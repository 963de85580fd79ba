#pragma once

#include "core/document/document.h"
#include "core/files/file_path.h"

#include <span>

namespace nearside {

struct ExportOptions {
    /// The index of the one page to write. With none, a picture shows the first, and other formats hold them all.
    std::optional<std::size_t> page;
    double scale = 1;
    std::optional<int> width;        ///< In pixels. It decides the scale.
    std::optional<Color> background; ///< In place of the page's own, or of white if the page has none.
    /// If there are any, just these elements of `page` are written. An end glued to another stays where it is drawn.
    std::vector<Id> only;
    /// Keeps what the picture does not show, such as hidden layers and other pages, where the format can hold it.
    /// Saving and merging set this.
    bool whole = false;
};

/// How much of a diagram a kind of file shows.
enum class Shows : std::uint8_t { Data, OnePage, EveryPage };

/// A kind of file that a diagram can be written as.
struct ExportFormat {
    std::string_view name;
    std::string_view suffix;
    bool reopens = false; ///< Nothing is lost, so the editor may save as this.
    /// Call it through `exportBytes`. A format of `Shows::Data` is given only the excerpt that it is to write.
    std::string (*write)(const Document& document, const ExportOptions& options);
    Shows shows = Shows::Data;
};

[[nodiscard]] std::span<const ExportFormat> exportFormats();

/// The format with the longest suffix that ends `path`, in any letter case, or null.
[[nodiscard]] const ExportFormat* exportFormatFor(const FilePath& path);

/// The file's bytes. Throws `Error`.
[[nodiscard]] std::string exportBytes(const Document& document, const ExportFormat& format,
                                      const ExportOptions& options = {});

/// Writes the file in the format that its name asks for. Throws an `Error` that names it, and leaves the old file.
void exportDiagram(const Document& document, const FilePath& path, const ExportOptions& options = {});

} // namespace nearside
