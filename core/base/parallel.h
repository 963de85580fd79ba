#pragma once

#include <cstddef>
#include <functional>

namespace nearside {

/// Calls `work(i)` for each i below `count`, on every core once there is more than one `batch` of them.
/// `work` must not throw. This throws `Cancelled` if the caller's job is.
void forEachInParallel(std::size_t count, std::size_t batch, const std::function<void(std::size_t)>& work);

/// Does two jobs, at once if each has so many `items` that a thread pays.
void sideBySide(std::size_t items, const std::function<void()>& first, const std::function<void()>& second);

} // namespace nearside
