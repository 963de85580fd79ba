#pragma once

#include "core/figure/constructed_paths.h"

namespace nearside {

/// On the page, from the least value to the greatest.
[[nodiscard]] Line sliderTrackOf(const ConstructionBody& number);

/// True for a number or an angle that is drawn as a slider.
[[nodiscard]] bool isSlider(const Existing& construction);

/// These two are for one that is.
[[nodiscard]] double knobRadiusOf(const Style& style);
[[nodiscard]] std::vector<PaintedPath> sliderPathsOf(const Existing& slider);

} // namespace nearside
