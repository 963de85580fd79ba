#pragma once

#include "core/figure/kinds/drawn.h"

namespace nearside::kinds {

Figure figureOf(const Drawn<ShapeBody>& shape, Detail detail);
Rect reachOf(const Drawn<ShapeBody>& shape);
FigureFacts factsOf(const Drawn<ShapeBody>& shape);
Path outlineOf(const Drawn<ShapeBody>& shape);
Rect boxOf(const Drawn<ShapeBody>& shape);
std::vector<Point> portsOf(const Drawn<ShapeBody>& shape);
LabelPlace placeOf(const Label& label, const Drawn<ShapeBody>& shape);
Traits traitsOf(const Drawn<ShapeBody>& shape);

} // namespace nearside::kinds
