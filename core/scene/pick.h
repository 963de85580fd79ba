#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace nearside {

struct Hit {
    Slot slot = 0;
    double distance = 0; ///< From the centre line of its stroke. Zero for a fill or a label.
    bool onStroke = false;
    bool covers = false;              ///< What is behind it cannot be seen at the point.
    bool faint = false;               ///< It can hardly be seen there itself, and so gives way to all that can.
    std::optional<std::size_t> label; ///< Which label lies under the point, if any.
    bool onPoint = false;             ///< It is a construction's point, which comes before the lines through it.
    bool onCaption = false;           ///< It is hit on a construction's name or value.
};

/// Whether a picture is hit where it is transparent. Such a hit is faint.
enum class ClearPixels : std::uint8_t { Missed, Hit };

/// The elements at `point`, from front to back, with the first hundred of those that are buried.
[[nodiscard]] std::vector<Hit> hitsAt(const Scene& scene, Point point, double radius,
                                      const std::function<bool(Slot)>& ignores = {},
                                      ClearPixels clearPixels = ClearPixels::Missed);

/// Those of `frontToBack` that are not buried, best first: points and then strokes from the nearest, with a tie going
/// to the front, then captions, then fills and labels down to the one that hides the rest, and then what is faint.
[[nodiscard]] std::vector<Hit> ranked(std::vector<Hit> frontToBack);

/// What a click would take, best first.
[[nodiscard]] inline std::vector<Hit> pick(const Scene& scene, Point point, double radius)
{
    return ranked(hitsAt(scene, point, radius));
}

} // namespace nearside
