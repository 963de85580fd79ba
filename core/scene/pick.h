#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace nearside {

struct Hit {
    Slot slot = 0;
    double distance = 0; ///< From the centre line of its stroke. Zero for a fill or a label.
    bool onStroke = false;
    bool covers = false;              ///< Its fill or a label lies under the point, and hides what is behind.
    std::optional<std::size_t> label; ///< Which label lies under the point, if any.
};

/// The elements at `point`, from front to back, with the first hundred of those that are buried.
[[nodiscard]] std::vector<Hit> hitsAt(const Scene& scene, Point point, double radius,
                                      const std::function<bool(Slot)>& ignores = {});

/// Those of `frontToBack` that are not buried, best first: strokes from the nearest, with a tie going to the front,
/// and then the fill or label that hides the rest.
[[nodiscard]] std::vector<Hit> ranked(std::vector<Hit> frontToBack);

/// What a click would take, best first.
[[nodiscard]] inline std::vector<Hit> pick(const Scene& scene, Point point, double radius)
{
    return ranked(hitsAt(scene, point, radius));
}

} // namespace nearside
