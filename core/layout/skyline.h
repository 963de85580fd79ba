#pragma once

#include <algorithm>
#include <limits>
#include <map>

namespace nearside::layout {

/// The top of a heap of bars, each of which rests on the highest that it overlaps.
class Skyline {
public:
    /// Adds a bar that reaches from `left` up to but not including `right`, and returns the height that it rests on.
    double drop(double left, double right, double thickness)
    {
        const auto end = heights_.try_emplace(right, std::prev(heights_.upper_bound(right))->second).first;
        const auto start = heights_.try_emplace(left, std::prev(heights_.upper_bound(left))->second).first;
        const double base = std::max_element(start, end, [](auto a, auto b) { return a.second < b.second; })->second;
        heights_.erase(std::next(start), end);
        start->second = base + thickness;
        return base;
    }

private:
    std::map<double, double> heights_{{std::numeric_limits<double>::lowest(), 0}}; ///< From each place to the next.
};

} // namespace nearside::layout
