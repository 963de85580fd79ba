#include "core/base/parallel.h"

#include "core/base/progress.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace nearside {

void forEachInParallel(std::size_t count, std::size_t batch, const std::function<void(std::size_t)>& work)
{
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](const std::stop_token& stop) {
        for (std::size_t first = 0; !stop.stop_requested() && (first = next.fetch_add(batch)) < count;) {
            for (std::size_t i = first; i < std::min(first + batch, count); ++i)
                work(i);
            stopIfCancelled();
        }
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < cores && (others.size() + 1) * batch < count)
        others.emplace_back(drain);
    drain({});
}

void sideBySide(std::size_t items, const std::function<void()>& first, const std::function<void()>& second)
{
    constexpr std::size_t worthAThread = 1000;
    std::future<void> other = std::async(items < worthAThread ? std::launch::deferred : std::launch::async, first);
    second();
    other.get();
}

} // namespace nearside
