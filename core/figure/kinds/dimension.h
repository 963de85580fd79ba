#pragma once

#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

[[nodiscard]] Figure figureOf(const Drawn<DimensionBody>& dimension, Detail detail);
[[nodiscard]] Rect reachOf(const Drawn<DimensionBody>& dimension);
[[nodiscard]] FigureFacts factsOf(const Drawn<DimensionBody>& dimension);
[[nodiscard]] Path outlineOf(const Drawn<DimensionBody>& dimension);
[[nodiscard]] Rect boxOf(const Drawn<DimensionBody>& dimension);
[[nodiscard]] std::vector<Point> portsOf(const Drawn<DimensionBody>& dimension);
[[nodiscard]] LabelPlace placeOf(const Label& label, const Drawn<DimensionBody>& dimension);
[[nodiscard]] Traits traitsOf(const Drawn<DimensionBody>& dimension);

} // namespace nearside::kinds
