#pragma once

#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

[[nodiscard]] Figure figureOf(const Drawn<ConstructionBody>& drawn, Detail detail);
[[nodiscard]] Rect reachOf(const Drawn<ConstructionBody>& drawn);
[[nodiscard]] FigureFacts factsOf(const Drawn<ConstructionBody>& drawn);
[[nodiscard]] Path outlineOf(const Drawn<ConstructionBody>& drawn);
[[nodiscard]] Rect boxOf(const Drawn<ConstructionBody>& drawn);
[[nodiscard]] std::vector<Point> portsOf(const Drawn<ConstructionBody>& drawn);
[[nodiscard]] LabelPlace placeOf(const Label& label, const Drawn<ConstructionBody>& drawn);
[[nodiscard]] Traits traitsOf(const Drawn<ConstructionBody>& drawn);

} // namespace nearside::kinds
