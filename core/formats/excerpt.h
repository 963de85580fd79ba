#pragma once

#include "core/edit/selection.h"
#include "core/formats/export.h"

namespace nearside {

/// The part of `document` that `options` ask for: all of it, one page, or some of its elements. Those come with what
/// their containers hold and with the layers that they are on, which unless `options.whole` must be visible.
[[nodiscard]] Document excerptOf(const Document& document, const ExportOptions& options, LeftOut& leftOut);

/// The page with only those elements, their groups and those layers. An end glued to another stays where it is drawn.
[[nodiscard]] Page pageWithOnly(const Scene& scene, const Selection& elements,
                                const std::function<bool(const Layer&)>& keepsLayer);

} // namespace nearside
