#pragma once

#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

[[nodiscard]] Figure figureOf(const Drawn<ConstructionBody>& construction, Detail detail);
[[nodiscard]] Rect reachOf(const Drawn<ConstructionBody>& construction);
[[nodiscard]] FigureFacts factsOf(const Drawn<ConstructionBody>& construction);
[[nodiscard]] Path outlineOf(const Drawn<ConstructionBody>& construction);
[[nodiscard]] Rect boxOf(const Drawn<ConstructionBody>& construction);
[[nodiscard]] std::vector<Point> portsOf(const Drawn<ConstructionBody>& construction);
[[nodiscard]] LabelPlace placeOf(const Label& label, const Drawn<ConstructionBody>& construction);
[[nodiscard]] Traits traitsOf(const Drawn<ConstructionBody>& construction);

} // namespace nearside::kinds
