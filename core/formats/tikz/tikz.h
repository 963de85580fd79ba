#pragma once

#include "core/base/notes.h"
#include "core/render/sheet.h"

#include <map>

// A sheet as TikZ that a person can read and edit. docs/tikz.md describes it.
namespace nearside {

struct TikzOptions {
    bool isDocument = false;      ///< A whole LaTeX document, and not just a `tikzpicture`.
    bool paintsWhite = false;     ///< Even a white background is painted.
    bool withoutPictures = false; ///< Each picture is an empty frame.
};

struct TikzFiles {
    std::string text;
    std::map<std::string, std::string> pictures; ///< Bytes, by the names that the text includes them under.
};

/// Throws `Error` for a line of text that is too long for TeX.
[[nodiscard]] TikzFiles writeTikz(const Sheet& sheet, const TikzOptions& options, Notes& notes);

} // namespace nearside
