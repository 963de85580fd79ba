#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace nearside {

void forEachInParallel(std::size_t count, std::size_t batch, const std::function<void(std::size_t)>& work)
{
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;)
            for (std::size_t i = first; i < std::min(first + batch, count); ++i)
                work(i);
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < cores && (others.size() + 1) * batch < count)
        others.emplace_back(drain);
    drain();
}

} // namespace nearside
