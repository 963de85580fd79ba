#pragma once

#include "core/base/error.h"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace nearside::bench {

double secondsFor(const auto& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// What `work` takes of every core together, in this process or in its children, as `whose` tells `getrusage`.
double processorSecondsFor(auto whose, const auto& work)
{
    const auto used = [&] {
        rusage usage{};
        getrusage(whose, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = used();
    work();
    return used() - before;
}

/// A probe must not time work that failed to happen.
inline void require(bool happened, const std::string& what)
{
    if (!happened)
        throw Error{"the probe " + what};
}

/// The value that so large a share of `values` does not exceed.
inline double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// The median of what `trial(index)` returns, over as many as fit in a third of a second, and at least one.
double medianOf(const auto& trial)
{
    constexpr double patience = 1.0 / 3;
    std::vector<double> results;
    for (double spent = 0; spent < patience;)
        spent += secondsFor([&] { results.push_back(trial(static_cast<int>(results.size()))); });
    return quantileOf(results, 0.5);
}

/// The median time of `work(index)`.
double typicalSecondsFor(const auto& work)
{
    return medianOf([&](int index) { return secondsFor([&] { work(index); }); });
}

} // namespace nearside::bench
