#include "core/formats/tikz/definitions.h"

#include "core/render/surface.h"

#include <QColor>

namespace nearside::tikz {
namespace {

/// It has a capital within it, unlike the names that xcolor has and a formula may use.
std::string descriptionOf(Color color)
{
    static constexpr auto huesBelow = std::to_array<std::pair<int, std::string_view>>({
        {15, "Red"},
        {42, "Orange"},
        {68, "Yellow"},
        {160, "Green"},
        {195, "Teal"},
        {250, "Blue"},
        {300, "Violet"},
        {340, "Pink"},
        {360, "Red"},
    });
    const QColor hsl = QColor(color.red, color.green, color.blue).toHsl();
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const bool isGray = most - least < 6 || (most - least < 40 && hsl.hslSaturation() < 128);
    const std::string_view hue =
        isGray ? "Gray"
               : std::ranges::upper_bound(huesBelow, hsl.hslHue(), {}, [](auto row) { return row.first; })->second;
    static constexpr std::array shades{"deep", "dark", "mid", "light", "pale"};
    return shades.at(hsl.lightness() * shades.size() / 256) + std::string(hue);
}

} // namespace

std::string Definitions::Names::nameOf(const std::string& value, const std::string& stem, std::string_view beforeNumber)
{
    const auto [entry, isNew] = byValue.try_emplace(value, stem);
    if (isNew) {
        if (const int count = ++usesOfStem[stem]; count > 1)
            entry->second.append(beforeNumber).append(std::to_string(count));
        entries.emplace_back(entry->second, value);
    }
    return entry->second;
}

std::string Definitions::color(Color color)
{
    color = opaqueOf(color);
    if (color == black || color == white)
        return color == black ? "black" : "white";
    return colors_.nameOf(QString::fromStdString(color.hex()).mid(1).toUpper().toStdString(), descriptionOf(color), "");
}

std::string Definitions::style(const std::string& stem, const std::string& options)
{
    return styles_.nameOf(options, stem, " ");
}

std::string Definitions::tip(const std::string& specification)
{
    return tips_.nameOf(specification, "arrow", "");
}

std::string Definitions::text() const
{
    std::string lines;
    for (const auto& [name, value] : colors_.entries)
        lines.append("  \\definecolor{").append(name).append("}{HTML}{").append(value).append("}\n");
    if (styles_.entries.empty())
        return lines;
    lines += "  \\tikzset{\n";
    for (const auto& [name, value] : tips_.entries)
        lines.append("    ").append(name).append("/.tip={").append(value).append("},\n");
    for (const auto& [name, value] : styles_.entries)
        lines.append("    ").append(name).append("/.style={").append(value).append("},\n");
    return lines + "  }\n";
}

} // namespace nearside::tikz
