#pragma once

#include "ui/tools/gesture.h"

namespace nearside {

/// A drag that changes one table or sequence, and shows that as it goes.
struct PartDrag {
    QString name; ///< Of its step in the history.
    /// Changes the element, and returns the parts to select. `pull` runs from the press to the pointer, in the frame's
    /// own coordinates. Each call gets the element as it was at the press, so what the preview moves is no part of the
    /// next decision, and nothing flickers between two places.
    std::function<std::optional<PartSelection>(Element& element, const Line& pull)> edit;
    bool typesAfterwards = false; ///< The first of those parts is typed, instead of being selected.
};

GesturePtr gestureOf(ToolContext& context, const Pointer& press, Slot slot, PartDrag drag);

} // namespace nearside
