#include "core/figure/shown_formulas.h"

#include "core/figure/captions.h"

namespace nearside {

std::vector<std::string> formulasIn(const Element& element, const Resolved& resolved)
{
    std::vector<std::string> sources;
    const auto add = [&](const Label& label) {
        for (const TextRun& run : label.runs)
            if (run.format.math)
                sources.push_back(run.text);
    };
    element.forEachLabel([&](const Label& label, std::size_t) { add(label); });
    if (const std::optional<Existing> construction = Existing::of(element, resolved);
        construction && element.labelCount() == 0)
        add(captionOf(*construction));
    if (const auto* solid = element.as<SolidBody>())
        for (const auto& [vertex, name] : solid->names)
            add(name);
    return sources;
}

} // namespace nearside
