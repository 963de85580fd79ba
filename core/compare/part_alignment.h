#pragma once

#include "core/compare/alignment.h"

#include <span>

namespace nearside {

/// Gives the parts of tables and sequences ids that agree in all `versions`: a base, and one or two that were made from
/// it, whose elements' ids agree already. Glue follows its row.
std::vector<Doubt> alignParts(std::span<Document* const> versions);

} // namespace nearside
