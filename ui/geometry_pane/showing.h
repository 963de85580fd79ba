#pragma once

#include "ui/canvas/canvas.h"

// Hiding constructions, and showing them where they can be seen.
namespace nearside {

/// Hands out clear places in view, for the numbers and texts that nothing else gives a place.
class ClearPlaces {
public:
    ClearPlaces(const Scene& scene, const Rect& view);

    /// Does nothing to a construction that is hidden, or whose `value` says where it is.
    void place(ConstructionBody& construction, const plane::Value& value);

private:
    [[nodiscard]] Rect next();

    const Scene& scene_;
    std::vector<Rect> free_; ///< Column by column, from the top left.
};

void hideConstructions(Editor& editor, const Selection& constructions);
/// A bare number becomes a slider. The view moves if none of them is in it.
void showConstructions(Editor& editor, Canvas& canvas, const Selection& constructions);

/// Moves the view as little as will show all of them, and zooms out if it must.
void bringIntoView(Canvas& canvas, const Scene& scene, const Selection& elements);

} // namespace nearside
