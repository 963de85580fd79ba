#include "core/formats/dot/fonts.h"

#include "core/formats/drawio/html_text.h"
#include "core/formats/foreign/lookup.h"

namespace nearside::dot {
namespace {

/// The first name for each of our families is the one that is written.
constexpr auto commonFamilies = std::to_array<Meaning<std::string_view>>({
    {"Helvetica", ""},
    {"Times", "serif"},
    {"Courier", "monospace"},
    {"sans", ""},
    {"sans serif", ""},
    {"mono", "monospace"},
});

/// Takes the word off the end of the name, with what parts it from the rest.
bool takeEnding(std::string_view& name, std::string_view word)
{
    if (name.size() <= word.size() || !equalIgnoringCase(name.substr(name.size() - word.size()), word))
        return false;
    name.remove_suffix(word.size());
    name = name.substr(0, name.find_last_not_of(" -:") + 1);
    return true;
}

} // namespace

void readFontName(std::string_view name, TextFormat& format)
{
    name = trimmed(name);
    if (name.empty())
        return;
    if (takeEnding(name, "italic") || takeEnding(name, "oblique"))
        format.italic = true;
    if (takeEnding(name, "bold"))
        format.bold = true;
    takeEnding(name, "-Roman");
    format.font = drawio::fontFromCss(name);
    for (const auto& [theirs, ours] : commonFamilies)
        if (equalIgnoringCase(*format.font, theirs))
            format.font = ours;
}

std::string fontNameFor(std::string_view family)
{
    const auto* common = std::ranges::find(commonFamilies, family, &Meaning<std::string_view>::value);
    return std::string(common == commonFamilies.end() ? family : common->name);
}

} // namespace nearside::dot
