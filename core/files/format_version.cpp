#include "core/files/format_version.h"

#include "core/files/kinds/all.h"

namespace nearside {

int versionFor(const Style& style)
{
    static const Style defaults;
    int version = std::max(style.startArrow, style.endArrow) >= Arrowhead::Block ? 2 : 1;
    forEachStyleProperty([&](std::string_view, auto field, const StyleRules& rules) {
        if (style.*field != defaults.*field)
            version = std::max(version, rules.since);
    });
    return version;
}

int versionFor(const Element& element)
{
    int version = element.visit([](const auto& body) { return versionFor(body); });
    if (const Extras& extras = *element.extras;
        extras.unglued || extras.textRole != TextRole::Plain || !extras.fromText.empty())
        version = std::max(version, 2);
    const auto isHighlighted = [](const TextRun& run) { return run.format.highlight != Color{}; };
    for (const Label& label : element.extras->labels)
        if (label.spot != LabelSpot::Usual || label.hasFormula() || std::ranges::any_of(label.runs, isHighlighted))
            version = std::max(version, 2);
    return version;
}

} // namespace nearside
