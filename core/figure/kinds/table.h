#pragma once

#include "core/figure/kinds/compound.h"

namespace nearside::kinds {

Figure figureOf(const Drawn<TableBody>& table, Detail detail);
Rect reachOf(const Drawn<TableBody>& table);
Path outlineOf(const Drawn<TableBody>& table);
std::vector<Point> portsOf(const Drawn<TableBody>& table);
Traits traitsOf(const Drawn<TableBody>& table);

Vector sizeOf(const Drawn<TableBody>& table);
PartText textOfPart(const Drawn<TableBody>& table, std::size_t part);
Rect boxOfPart(const Drawn<TableBody>& table, std::size_t part);
std::optional<std::size_t> partAt(const Drawn<TableBody>& table, Point point, double reach);

} // namespace nearside::kinds
