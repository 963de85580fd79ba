#include "core/figure/slider.h"

namespace nearside {

Line sliderTrackOf(const ConstructionBody& number)
{
    return {number.at, number.at + Vector{4 * plane::unitsPerCentimetre, 0}};
}

bool isSlider(const Existing& construction)
{
    const auto* amount = construction.as<plane::Amount>();
    return amount && !amount->place && construction.body.slider;
}

double knobRadiusOf(const Style& style)
{
    return 4 + style.width;
}

std::vector<PaintedPath> sliderPathsOf(const Existing& slider)
{
    const Style& style = slider.style;
    const SliderRange& range = *slider.body.slider;
    const Line track = sliderTrackOf(slider.body);
    const double beyondLeast = slider.as<plane::Amount>()->value - range.least;
    const Point knob =
        track.pointAt(range.most > range.least ? std::clamp(beyondLeast / (range.most - range.least), 0.0, 1.0) : 0);
    return {{.path = Path::through(track.points()), .stroke = style.stroke.faded(0.3), .width = style.width + 2},
            {.path = Path::ellipse(Rect::around(knob, knobRadiusOf(style))), .fill = style.stroke}};
}

} // namespace nearside
