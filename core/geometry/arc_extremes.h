// Where along an arc something is least or greatest. `Arc` finds its bounds, nearest point and crossings from these.
#pragma once

#include "core/geometry/arc.h"

namespace nearside {

/// The longest and the shortest radius of an ellipse, which are at right angles.
struct PrincipalAxes {
    Vector longest;
    Vector shortest;
    double angle = 0; ///< The arc's own angle at `longest`, in degrees.
};

[[nodiscard]] PrincipalAxes principalAxesOf(const Arc& arc);

/// The `t` of each of `angles` that the arc passes, in rising order.
[[nodiscard]] std::vector<double> placesAtAngles(const Arc& arc, std::initializer_list<double> angles);

/// Each `t` at which the arc stops going in `direction` or against it, in rising order.
[[nodiscard]] std::vector<double> extremesAlong(const Arc& arc, Vector direction);

/// Each `t` at which the arc stops nearing `point` or leaving it, in rising order.
[[nodiscard]] std::vector<double> extremesOfDistance(const Arc& arc, Point point);

/// Each `t` from 0 to 1 at which `function` changes sign. The rising `cuts` must leave at most one to a piece.
template <class Function>
[[nodiscard]] std::vector<double> signChanges(Function function, std::vector<double> cuts)
{
    constexpr int halvings = 56; // A few more than a double has bits.
    std::vector<double> changes;
    cuts.push_back(1);
    double from = 0;
    bool negative = function(from) < 0;
    for (const double to : cuts) {
        if ((function(to) < 0) != negative) {
            double after = to;
            for (int i = 0; i < halvings; ++i) {
                const double middle = (from + after) / 2;
                ((function(middle) < 0) == negative ? from : after) = middle;
            }
            changes.push_back(negative ? after : from);
            negative = !negative;
        }
        from = to;
    }
    return changes;
}

} // namespace nearside
