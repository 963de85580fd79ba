#pragma once

#include "core/document/kinds/line.h"
#include "core/edit/relations.h"
#include "core/figure/catalogue.h"

#include <QIcon>

namespace nearside {

inline constexpr QSize shapePreviewSize{32, 28};
inline constexpr QSize strokePreviewSize{40, 18};
inline constexpr QSize relationPreviewSize{52, 18};
inline constexpr QSize swatchSize{20, 20};

/// These are drawn by the routines that draw the page, but in the palette's ink.
[[nodiscard]] QIcon shapePreview(const ShapeKind& kind);
[[nodiscard]] QIcon dashPreview(Dash dash);
[[nodiscard]] QIcon dashPreview(const DashPattern& pattern);
[[nodiscard]] QIcon capPreview(LineCap cap);
[[nodiscard]] QIcon joinPreview(LineJoin join);
[[nodiscard]] QIcon arrowheadPreview(Arrowhead head, End end);
[[nodiscard]] QIcon relationPreview(Relation relation);
[[nodiscard]] QIcon jumpPreview(LineJump jump);

/// A patch of colour, struck through if it is none. Without a `stroke` it has a faint edge.
[[nodiscard]] QIcon swatch(Color fill, Color stroke = {});
/// Stands for several colours.
[[nodiscard]] QIcon mixedSwatch();

} // namespace nearside
