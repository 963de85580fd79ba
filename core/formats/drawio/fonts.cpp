#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_text.h"

#include <QFontDatabase>

namespace nearside::drawio {
namespace {

using FontName = std::pair<std::string_view, std::string_view>;

/// Families that every machine has, or has a font of the same measures for, and our names for them.
constexpr auto certainFonts = std::to_array<FontName>({
    {"default", ""},
    {"Helvetica", ""},
    {"sans-serif", ""},
    {"system-ui", ""},
    {"ui-sans-serif", ""},
    {"serif", "serif"},
    {"ui-serif", "serif"},
    {"monospace", "monospace"},
    {"ui-monospace", "monospace"},
    {"Arial", "Arial"},
    {"Times", "Times"},
    {"Times New Roman", "Times New Roman"},
    {"Courier", "Courier"},
    {"Courier New", "Courier New"},
});

std::string takeFamily(std::string_view& families)
{
    constexpr std::size_t longestName = 100;
    std::string name(firstCharacters(trimmed(takeUntil(families, ',')), longestName));
    std::erase_if(name, [](char c) { return c == '"' || c == '\''; });
    return std::string(trimmed(name));
}

} // namespace

std::string fontFromCss(std::string_view families)
{
    const bool hasChoice = families.find(',') != std::string_view::npos;
    std::string first;
    while (!families.empty()) {
        std::string name = takeFamily(families);
        for (const auto& [theirs, ours] : certainFonts)
            if (equalIgnoringCase(name, theirs))
                return std::string(ours);
        if (hasChoice && QFontDatabase::hasFamily(QString::fromStdString(name)))
            return name;
        if (first.empty())
            first = std::move(name);
    }
    return first;
}

std::string cssFontOf(std::string_view font)
{
    return font.empty() ? "Helvetica" : std::string(font);
}

} // namespace nearside::drawio
