#pragma once

#include "core/document/document.h"

// Fits a version of a diagram that has just been read to the one that it replaces.
namespace nearside {

/// Finds the page that corresponds to `old.pages[shown]`, and returns its index. The page takes over the old id, by
/// which the canvas remembers where the user was looking.
std::size_t takeOverPageId(Document& document, const Document& old, std::size_t shown);

/// Keeps what did not change in the storage of `old`, so that the history can hold both versions cheaply.
void shareUnchanged(Document& document, const Document& old);

} // namespace nearside
