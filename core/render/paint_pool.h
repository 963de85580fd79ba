#pragma once

#include <functional>

namespace nearside {

/// Calls `job` with each index below `count`, on every core, and waits. Any thread may call it. If jobs throw, one of
/// their exceptions is thrown again here. It reports progress, and starts no more jobs once that is cancelled.
void inPaintPool(std::size_t count, const std::function<void(std::size_t)>& job);

} // namespace nearside
