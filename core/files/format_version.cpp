#include "core/files/format_version.h"

namespace nearside {

int versionFor(const Style& style)
{
    const auto sets = [&](auto... fields) { return ((style.*fields != Style{}.*fields) || ...); };
    return sets(&Style::startArrowFill, &Style::endArrowFill, &Style::textWidth, &Style::breakWords, &Style::clipText,
                &Style::textFlow)
               ? 2
               : 1;
}

int versionFor(const Element& element)
{
    for (const Label& label : element.extras->labels)
        for (const TextRun& run : label.runs)
            if (run.format.highlight != Color{})
                return 2;
    constexpr auto firstTypes =
        std::to_array<std::string_view>({"image/png", "image/jpeg", "image/gif", "image/bmp", "image/svg+xml"});
    const auto* image = element.as<ImageBody>();
    return image && std::ranges::count(firstTypes, image->picture->mimeType) == 0 ? 2 : 1;
}

} // namespace nearside
