#pragma once

#include "core/formats/dot/context.h"
#include "core/formats/dot/parser.h"
#include "core/graph/graph.h"

namespace nearside::dot {

/// The nodes come in the order in which the text makes them, and then the groups. Throws `Error` past a limit.
[[nodiscard]] Graph readGraph(const SourceGraph& source, Context& context);

} // namespace nearside::dot
