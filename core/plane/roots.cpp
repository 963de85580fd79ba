#include "core/plane/roots.h"

#include "core/plane/searching.h"

#include <algorithm>

namespace nearside::plane {
namespace {

/// Rounding alone may keep a curve this far from what it touches.
constexpr double asGoodAsZero = 1e-10;

struct Knot {
    double t = 0;
    double height = 0;

    [[nodiscard]] bool exists() const { return std::isfinite(height); }
    [[nodiscard]] bool isZero() const { return std::abs(height) <= asGoodAsZero; }
};

/// The samples, with the edges of gaps, and with each dip towards zero moved to its very bottom.
std::vector<Knot> knotsOf(const Height& height, std::span<const double> samples)
{
    const auto existsAt = [&](double t) { return std::isfinite(height(t)); };
    std::vector<Knot> knots;
    for (const double t : samples) {
        const Knot next{t, height(t)};
        if (!knots.empty() && knots.back().exists() != next.exists()) {
            const double before = knots.back().t;
            const double edge = next.exists() ? edgeOf(existsAt, t, before).first : edgeOf(existsAt, before, t).first;
            if (std::abs(edge - (next.exists() ? t : before)) > 1e-12)
                knots.push_back({edge, height(edge)});
        }
        knots.push_back(next);
    }
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const double side = knots[i].height < 0 ? -1 : 1;
        const auto away = [&](const Knot& knot) { return knot.height * side; };
        if (knots[i].height != 0 && away(knots[i - 1]) > away(knots[i]) + asGoodAsZero &&
            away(knots[i + 1]) >= away(knots[i])) {
            const double t = lowestOf([&](double at) { return height(at) * side; }, knots[i - 1].t, knots[i + 1].t);
            knots[i] = std::min(knots[i], Knot{t, height(t)}, [&](auto& a, auto& b) { return away(a) < away(b); });
        }
    }
    return knots;
}

std::optional<double> rootBetween(const Height& height, const Knot& from, const Knot& to)
{
    if (!from.exists() || !to.exists() || from.isZero() || to.isZero() || (from.height < 0) == (to.height < 0))
        return std::nullopt;
    const auto [last, first] = edgeOf([&](double t) { return height(t) * from.height > 0; }, from.t, to.t);
    const bool isContinuous = std::abs(height(last) - height(first)) < 1e-3 * std::abs(from.height - to.height);
    return isContinuous ? std::optional(first) : std::nullopt;
}

std::vector<double> rootsAmong(const Height& height, std::span<const Knot> knots)
{
    std::vector<double> roots;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (const auto root = i > 0 ? rootBetween(height, knots[i - 1], knots[i]) : std::nullopt)
            roots.push_back(*root);
        // A flat root such as that of x⁸ is as good as zero for a few knots. One that only dies away is none.
        constexpr std::size_t mostFlat = 16;
        const auto flat =
            std::span(knots.begin() + i, std::find_if_not(knots.begin() + i, knots.end(), std::mem_fn(&Knot::isZero)));
        if (flat.empty())
            continue;
        if (flat.size() <= mostFlat)
            roots.push_back(std::ranges::min(flat, {}, [](const Knot& knot) { return std::abs(knot.height); }).t);
        i += flat.size() - 1;
    }
    return roots;
}

} // namespace

std::vector<double> rootsOf(const Height& height, std::span<const double> samples)
{
    return rootsAmong(height, knotsOf(height, samples));
}

std::optional<double> rootAlong(const Height& height, std::span<const double> samples, double t, double way)
{
    const std::vector<Knot> knots = knotsOf(height, samples);
    const auto goesThatWay = [&](const Knot& from, const Knot& to) { return (to.height - from.height) * way > 0; };
    const auto distance = [&](std::span<const Knot> stretch) {
        return stretch.empty() ? INFINITY : std::abs(t - std::clamp(t, stretch.front().t, stretch.back().t));
    };
    std::span<const Knot> nearest;
    for (auto first = knots.begin(); first != knots.end();) {
        const auto last = std::adjacent_find(first, knots.end(), std::not_fn(goesThatWay));
        const std::span stretch(first, last == knots.end() ? last : last + 1);
        if (stretch.size() > 1 && distance(stretch) < distance(nearest))
            nearest = stretch;
        first += std::ssize(stretch);
    }
    const std::vector<double> roots = rootsAmong(height, nearest);
    return roots.empty() ? std::nullopt : std::optional(roots.front());
}

} // namespace nearside::plane
