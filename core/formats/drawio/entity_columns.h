#pragma once

#include "core/formats/foreign/seen_table.h"

namespace nearside::drawio {

/// draw.io's entities are tables with a title, and with marks such as "PK" in their first column. These are the ways to
/// make one of ours from such a table, the best first. There are none for any other table.
[[nodiscard]] std::vector<SeenTable> entitiesLike(const SeenTable& titled);

} // namespace nearside::drawio
