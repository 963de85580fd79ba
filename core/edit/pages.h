#pragma once

#include "core/document/document.h"
#include "core/edit/selection.h"

#include <functional>

namespace nearside {

// Adding or moving a page may renumber others. To do several in one step, apply each to a copy of the document before
// making the next.

/// These add a page after the one at `index`.
[[nodiscard]] ChangeList addPage(const Document& document, std::size_t index, std::string name);
[[nodiscard]] ChangeList duplicatePage(const Document& document, std::size_t index, std::string name);
/// Changes nothing if it is the only page.
[[nodiscard]] Change removePage(const Document& document, std::size_t index);
[[nodiscard]] ChangeList movePage(const Document& document, std::size_t from, std::size_t to);

/// Lets `edit` change the page's name or background, or add, rename, reorder, hide or lock its layers.
[[nodiscard]] Change editHeader(const Page& page, const std::function<void(PageHeader&)>& edit);
/// Removes a layer, but never the base layer. What was on it moves to the base layer.
[[nodiscard]] Change removeLayer(const Page& page, const Id& layer);
[[nodiscard]] Change moveToLayer(const Scene& scene, const Selection& selection, const Id& layer);

} // namespace nearside
