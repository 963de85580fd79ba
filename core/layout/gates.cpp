#include "core/layout/gates.h"

#include <algorithm>
#include <optional>

namespace nearside::layout {
namespace {

/// A curve's handles are this share of its chord, if that fits, and no longer than `longestHandle`.
constexpr double handleShare = 0.4;
constexpr double longestHandle = 130;
/// How far a curve may stray past a gate.
constexpr double gateSlack = 2;

/// The steepest slope that a bend allows, or the least, and the gate that says so.
struct SlopeLimit {
    double slope = 0;
    std::size_t gate = 0;
};

/// The slopes that pass all gates so far narrow, until none is left: the gate that last narrowed them is the bend.
Bend bendAfter(const Bend& from, std::span<const Gate> gates)
{
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    SlopeLimit least{-unlimited};
    SlopeLimit most{unlimited};
    for (std::size_t i = from.gate + 1; i < gates.size(); ++i) {
        const double drop = gates[i].y - from.point.y;
        if (drop <= 0)
            continue;
        const double left = (gates[i].left - from.point.x) / drop;
        const double right = (gates[i].right - from.point.x) / drop;
        if (left > most.slope)
            return {{gates[most.gate].right, gates[most.gate].y}, most.gate};
        if (right < least.slope)
            return {{gates[least.gate].left, gates[least.gate].y}, least.gate};
        least = left >= least.slope ? SlopeLimit{left, i} : least;
        most = right <= most.slope ? SlopeLimit{right, i} : most;
    }
    return {{gates.back().left, gates.back().y}, gates.size() - 1};
}

inline double coordinateOn(const Cubic& curve, double t, double Point::* axis)
{
    const double s = 1 - t;
    return s * s * (s * (curve[0].*axis) + 3 * t * (curve[1].*axis)) +
           t * t * (3 * s * (curve[2].*axis) + t * (curve[3].*axis));
}

double xAt(const Cubic& curve, double y)
{
    double t = 0.5;
    for (int halving = 2; halving < 10; ++halving)
        t += std::copysign(1.0 / (1 << halving), y - coordinateOn(curve, t, &Point::y));
    return coordinateOn(curve, t, &Point::x);
}

/// `gates` are those from its start to its end.
bool passes(const Cubic& curve, std::span<const Gate> gates)
{
    const double leftmost = std::ranges::min(curve, {}, &Point::x).x;
    const double rightmost = std::ranges::max(curve, {}, &Point::x).x;
    const auto isWithin = [&](double y, double left, double right) {
        if (leftmost >= left && rightmost <= right)
            return true;
        const double x = xAt(curve, y);
        return x >= left - gateSlack && x <= right + gateSlack;
    };
    for (std::size_t i = 0; i + 1 < gates.size(); ++i) {
        const Gate& gate = gates[i];
        const Gate& next = gates[i + 1];
        if (i > 0 && !isWithin(gate.y, gate.left, gate.right))
            return false;
        for (const double share : {0.25, 0.5, 0.75})
            if (!gate.startsGap && next.y > gate.y &&
                !isWithin(std::lerp(gate.y, next.y, share), std::min(gate.left, next.left),
                          std::max(gate.right, next.right)))
                return false;
    }
    return true;
}

/// An end with no direction takes whichever suits the other.
Cubic cubicBetween(Point from, std::optional<Vector> out, std::optional<Vector> in, Point to, double scale)
{
    const auto handle = [&](Vector way) {
        const double length = std::min(from.distanceTo(to) * handleShare, longestHandle);
        // It may not climb, or it would leave its gap. Nearly level pieces lie close together, and must hardly sag.
        const double drop = (to.y - from.y) * std::min(0.9, 3 * (to - from).unit().y);
        return way * (scale * std::min(length, drop / std::max(way.y, 0.01)));
    };
    const Point first = out ? from + handle(*out) : from;
    const Point second = in ? to - handle(*in) : to;
    return {from, out ? first : Line{from, second}.pointAt(0.4), in ? second : Line{to, first}.pointAt(0.4), to};
}

} // namespace

std::vector<Bend> bendsThrough(std::span<const Gate> gates)
{
    std::vector<Bend> bends{{{gates.front().left, gates.front().y}, 0}};
    while (bends.back().gate + 1 < gates.size())
        bends.push_back(bendAfter(bends.back(), gates));
    return bends;
}

Point pointOn(const Cubic& curve, double t)
{
    return {coordinateOn(curve, t, &Point::x), coordinateOn(curve, t, &Point::y)};
}

std::vector<Cubic> curveThrough(std::span<const Gate> gates, std::span<const Bend> bends, std::array<bool, 2> isUpright)
{
    const std::size_t pieces = bends.size() - 1;
    const auto chordOf = [&](std::size_t piece) { return (bends[piece + 1].point - bends[piece].point).unit(); };
    const auto uprightIf = [](bool is) { return is ? std::optional(Vector{0, 1}) : std::nullopt; };
    std::vector<std::optional<Vector>> directions{uprightIf(isUpright[0])};
    for (std::size_t piece = 1; piece < pieces; ++piece)
        directions.emplace_back((chordOf(piece - 1) + chordOf(piece)).unit());
    directions.push_back(uprightIf(isUpright[1]));

    const auto cubicOf = [&](std::size_t piece, double scale) {
        return cubicBetween(bends[piece].point, directions[piece], directions[piece + 1], bends[piece + 1].point,
                            scale);
    };
    const auto fits = [&](std::size_t piece, double scale) {
        return passes(cubicOf(piece, scale),
                      gates.subspan(bends[piece].gate, bends[piece + 1].gate - bends[piece].gate + 1));
    };
    // A piece that has no room to swing leaves more of the turning to its neighbours.
    for (int round = 0; round < 3 && pieces > 1; ++round)
        for (std::size_t piece = 0; piece < pieces; ++piece)
            if (!fits(piece, 0.8))
                for (const std::size_t bend : {piece, piece + 1})
                    if (bend > 0 && bend < pieces)
                        directions[bend] = (*directions[bend] + chordOf(piece) * 1.5).unit();

    std::vector<Cubic> curves;
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        double scale = 1;
        while (scale > 0.01 && !fits(piece, scale))
            scale *= 0.7;
        curves.push_back(cubicOf(piece, scale));
    }
    return curves;
}

} // namespace nearside::layout
