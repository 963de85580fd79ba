#pragma once

#include "core/figure/kinds/compound.h"

namespace nearside::kinds {

Figure figureOf(const Drawn<SequenceBody>& sequence, Detail detail);
Rect reachOf(const Drawn<SequenceBody>& sequence);
Path outlineOf(const Drawn<SequenceBody>& sequence);
std::vector<Point> portsOf(const Drawn<SequenceBody>& sequence);
Traits traitsOf(const Drawn<SequenceBody>& sequence);

Vector sizeOf(const Drawn<SequenceBody>& sequence);
PartText textOfPart(const Drawn<SequenceBody>& sequence, std::size_t part);
Rect boxOfPart(const Drawn<SequenceBody>& sequence, std::size_t part);
std::optional<std::size_t> partAt(const Drawn<SequenceBody>& sequence, Point point, double reach);

} // namespace nearside::kinds
