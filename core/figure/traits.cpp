#include "core/figure/traits.h"

#include "core/figure/kinds/all.h"

namespace nearside {

Traits traitsOf(const Element& element)
{
    const Traits own = kinds::visitDrawn(element, {}, [](const auto& drawn) { return kinds::traitsOf(drawn); });
    const Traits ofLabels = element.extras->labels.empty() ? Traits() : Trait::Font | Trait::Paragraphs;
    return own | ofLabels | Trait::Opacity;
}

} // namespace nearside
