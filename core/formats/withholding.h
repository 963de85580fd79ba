#pragma once

#include "core/formats/export.h"

// A diagram that leaves in another format than our JSON holds only what a person can see in it.
namespace nearside {

/// Without hidden layers, without the characters and the pixels that do not show, and with pictures that have no
/// metadata. The pages lie on `background`, if there is one, and otherwise on their own.
/// With `keepsHelpers`, hidden constructions other than texts stay even if nothing is built on them.
[[nodiscard]] Document withoutUnseen(Document document, std::optional<Color> background, LeftOut& leftOut,
                                     bool keepsHelpers = false);

/// Without the keys that Nearside doesn't know, in which other programs keep their own data.
[[nodiscard]] Document withoutCustomData(Document document, LeftOut& leftOut);

} // namespace nearside
