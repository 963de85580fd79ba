#pragma once

#include "core/graph/source_update.h"
#include "core/graph/update.h"

namespace nearside {

/// What a source asks of one page. `byMarks` is false for a diagram that has none.
[[nodiscard]] UpdatePlan planFor(const Page& page, const Graph& source, const SourceLanguage& language, bool byMarks);

} // namespace nearside
