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
    if (element.extras->unglued)
        version = std::max(version, 2);
    for (const Label& label : element.extras->labels)
        for (const TextRun& run : label.runs)
            if (run.format.highlight != Color{})
                version = std::max(version, 2);
    return version;
}

} // namespace nearside
