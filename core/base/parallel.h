#pragma once

#include <cstddef>
#include <functional>

namespace nearside {

/// Calls `work(i)` for each i below `count`, on every core once there is more than one `batch` of them.
/// `work` must not throw.
void forEachInParallel(std::size_t count, std::size_t batch, const std::function<void(std::size_t)>& work);

} // namespace nearside
