#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

// Where a function of one number is zero. It may have gaps, where it is NaN, and poles and jumps, which are no roots.
// What happens wholly between two of the rising `samples` is missed.
namespace nearside::plane {

using Height = std::function<double(double)>;

/// Rising. Where it only touches zero it has one root, and where it stays at zero none.
[[nodiscard]] std::vector<double> rootsOf(const Height& height, std::span<const double> samples);

/// The root on that stretch nearest to `t` along which it rises, for a positive `way`, or else falls.
[[nodiscard]] std::optional<double> rootAlong(const Height& height, std::span<const double> samples, double t,
                                              double way);

} // namespace nearside::plane
