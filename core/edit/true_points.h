#pragma once

#include "core/document/document.h"

namespace nearside {

/// An end that is glued to a line keeps a point, which falls behind as that line moves. This is the document with each
/// such point where its end is drawn, as a file must have it. A page that has none costs one pass over its elements.
[[nodiscard]] Document withTruePoints(Document document);

/// True if any end keeps such a point.
[[nodiscard]] bool keepsPoints(const Document& document);

} // namespace nearside
