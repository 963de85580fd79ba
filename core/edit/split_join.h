#pragma once

#include "core/edit/selection.h"

// Each of these leaves alone what is locked or has no plain contour, and so may give an empty change.
namespace nearside {

/// Cuts a line in two at its place nearest to `point`, unless that is an end. A closed outline is opened there.
[[nodiscard]] Change split(const Scene& scene, Slot slot, Point point);

/// Makes each side a line or an arc of its own.
[[nodiscard]] Change breakApart(const Scene& scene, const Selection& selection);

struct Joined {
    Change change;
    std::vector<Id> results; ///< The element that each chain has become.
};

/// Makes one element of each chain among the selected ones, or of the whole chain through a single one. Neighbours on
/// one line or circle become one side.
[[nodiscard]] Joined join(const Scene& scene, const Selection& selection);

} // namespace nearside
