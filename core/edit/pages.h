#pragma once

#include "core/document/document.h"
#include "core/edit/selection.h"

#include <functional>

namespace nearside {

/// These add a page after the one at `index`.
[[nodiscard]] Change addPage(const Document& document, std::size_t index, std::string name);
[[nodiscard]] Change duplicatePage(const Document& document, std::size_t index, std::string name);
/// Changes nothing if it is the only page.
[[nodiscard]] Change removePage(const Document& document, std::size_t index);
[[nodiscard]] Change movePage(const Document& document, std::size_t from, std::size_t to);

/// Lets `edit` change the page's name or background, or add, rename, reorder, hide or lock its layers.
[[nodiscard]] Change editHeader(const Page& page, const std::function<void(PageHeader&)>& edit);
/// Removes a layer, but never the base layer. What was on it moves to the base layer.
[[nodiscard]] Change removeLayer(const Page& page, const Id& layer);
[[nodiscard]] Change moveToLayer(const Scene& scene, const Selection& selection, const Id& layer);

} // namespace nearside
