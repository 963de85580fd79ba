#pragma once

#include <cstdint>

namespace nearside {

/// Makes the ids that `randomId` gives on this thread depend on `seed` alone, so that a run can be repeated.
void seedRandomIds(std::uint64_t seed);

} // namespace nearside
