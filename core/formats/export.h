#pragma once

#include "core/base/notes.h"
#include "core/disk/file_path.h"
#include "core/document/document.h"
#include "core/document/json_form.h"
#include "core/render/sheet_fit.h"

#include <functional>
#include <map>
#include <span>

namespace nearside {

struct ExportOptions {
    /// The index of the one page to write. With none, a picture shows the first, and other formats hold them all.
    std::optional<std::size_t> page;
    double scale = 1;
    std::optional<int> width;        ///< In pixels. It decides the scale.
    std::optional<Color> background; ///< In place of the page's own, or of white if the page has none.
    bool blackAndWhite = false;      ///< As if every page were.
    /// If there are any, just these elements of `page` are written. An end glued to another stays where it is drawn.
    std::vector<Id> only;
    /// Puts in what would be `LeftOut`. A plain picture then shows the hidden layers. Saving and merging set this.
    bool whole = false;
    JsonForm form; ///< For our JSON. A diagram that a bare form cannot hold is written in the nearest that can.
    bool inMillimetres = false;        ///< A plain SVG gives its size so, as it does anyway for a page in real units.
    std::optional<Paper> paper;        ///< For a PDF, in place of the page's own.
    PaperFit fit = PaperFit::TrueSize; ///< For a PDF. The other ways use A4 if there is no paper.
    bool keepsPoints = false;          ///< A copy of our JSON does without `withTruePoints`.
    bool alone = false;                ///< No other file can go with it, as on the clipboard.
};

/// What an export goes without, because a person who looks at the diagram would not know that it is there.
struct LeftOut {
    std::size_t otherPages = 0; ///< Of a picture that carries its diagram.
    std::size_t hiddenLayers = 0;
    std::size_t unseenParts = 0; ///< Elements whose text or picture is covered, transparent or clipped.
    bool customData = false;     ///< Keys that Nearside doesn't know.
};

/// What the person who exports should be told.
struct ExportReport {
    LeftOut leftOut;
    Notes notes;                               ///< What the format simplifies.
    std::vector<std::string> overflowingPages; ///< The names of those that their paper cuts off.
    /// The bytes of the pictures that belong beside the file, by their names. `exportDiagram` writes them.
    std::map<std::string, std::string> pictures;
};

/// How much of a diagram a kind of file shows.
enum class Shows : std::uint8_t { Data, OnePage, EveryPage };

/// A kind of file that a diagram can be written as.
struct ExportFormat {
    std::string_view name;
    std::string_view suffix;
    bool reopens = false; ///< Nothing is lost, so the editor may save as this.
    /// Call it through `exportBytes`.
    std::string (*write)(const Document& document, const ExportOptions& options, ExportReport& report);
    Shows shows = Shows::Data;
    bool isForPrint = false; ///< It is measured in millimetres, not pixels, and is true to size unless it is scaled.

    /// False if it can neither show nor store that a page is black and white.
    [[nodiscard]] bool showsLook() const { return reopens || shows != Shows::Data; }
};

[[nodiscard]] std::span<const ExportFormat> exportFormats();

/// The format with the longest suffix that ends `path`, in any letter case, or null.
[[nodiscard]] const ExportFormat* exportFormatFor(const FilePath& path);

/// The file's bytes. Throws `Error`.
[[nodiscard]] std::string exportBytes(const Document& document, const ExportFormat& format,
                                      const ExportOptions& options = {}, ExportReport* report = nullptr);

/// Writes the file in the format that its name asks for. Throws an `Error` that names it, and leaves the old file.
/// `check` sees the bytes first, and may throw too.
ExportReport exportDiagram(const Document& document, const FilePath& path, const ExportOptions& options = {},
                           const std::function<void(std::string_view bytes)>& check = {});

} // namespace nearside
