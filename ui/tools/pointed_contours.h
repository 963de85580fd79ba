#pragma once

#include "core/edit/recut.h"
#include "ui/tools/tool_context.h"

namespace nearside {

struct PointedContour {
    Slot slot = 0;
    Contour contour;
};

using ContourSource = std::optional<Contour> (*)(const Scene&, Slot);

/// The elements whose strokes can be seen at `point` and that have such a contour, the nearest first.
[[nodiscard]] std::vector<PointedContour> contoursAt(const ToolContext& context, Point point,
                                                     ContourSource contourOf = editableContourOf);

/// Says why, if there is a stroke at `point` and `contoursAt` did not give it.
void explainNoContourAt(const ToolContext& context, Point point);

} // namespace nearside
