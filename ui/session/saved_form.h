#pragma once

#include "core/recovery/origin.h"

// A file is saved in the form that it was found in: a diagram, a bare line or list, or a picture of some size and page.
namespace nearside {

/// Of the file at `path`, which holds `bytes` and gave `reading`.
[[nodiscard]] Origin originOf(const FilePath& path, std::string_view bytes, const Reading& reading);

[[nodiscard]] std::string suffixToSaveWith(const Origin& origin);
/// Nothing if the target's form cannot hold the document. Throws `Error`.
[[nodiscard]] std::optional<std::string> bytesToSave(const Document& document, const Origin& target);
[[nodiscard]] Origin originAfterSaving(const Document& document, Origin target, std::string_view bytes);

/// The index of the page called `name`, or else of the one nearest to `index`.
[[nodiscard]] std::size_t findPageAgain(const Document& document, const std::string& name, std::size_t index);

} // namespace nearside
