#pragma once

#include <cmath>
#include <numbers>
#include <utility>

// Narrowing down a place between two numbers, for curves, which have no closed forms.
namespace nearside::plane {

/// The last number on the way from `inside` to `outside` for which `holds` is true, and the first for which it is not.
std::pair<double, double> edgeOf(const auto& holds, double inside, double outside)
{
    for (int step = 0; step < 64; ++step) {
        const double middle = (inside + outside) / 2;
        if (middle == inside || middle == outside)
            break;
        (holds(middle) ? inside : outside) = middle;
    }
    return {inside, outside};
}

/// Where `function` is least between `from` and `to`, if it has just one dip there. It avoids where that is NaN.
double lowestOf(const auto& function, double from, double to)
{
    const auto heightAt = [&](double t) {
        const double height = function(t);
        return std::isnan(height) ? INFINITY : height;
    };
    constexpr double share = std::numbers::phi - 1;
    double left = std::lerp(to, from, share);
    double right = std::lerp(from, to, share);
    double atLeft = heightAt(left);
    double atRight = heightAt(right);
    for (int step = 0; step < 64; ++step) {
        if (atLeft < atRight) {
            to = std::exchange(right, left);
            left = std::lerp(to, from, share);
            atRight = std::exchange(atLeft, heightAt(left));
        } else {
            from = std::exchange(left, right);
            right = std::lerp(from, to, share);
            atLeft = std::exchange(atRight, heightAt(right));
        }
    }
    return atLeft < atRight ? left : right;
}

} // namespace nearside::plane
