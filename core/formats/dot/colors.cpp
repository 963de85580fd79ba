#include "core/formats/dot/colors.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/encoding/css_color.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_tag.h"
#include "core/formats/foreign/lookup.h"

#include <QColor>

namespace nearside::dot {
namespace {

/// The names that CSS lacks, or has for another colour.
constexpr auto x11Colors = std::to_array<Meaning<std::uint32_t>>({
    {"gray", 0xc0c0c0},
    {"grey", 0xc0c0c0},
    {"green", 0x00ff00},
    {"maroon", 0xb03060},
    {"purple", 0xa020f0},
    {"navyblue", 0x000080},
    {"lightslateblue", 0x8470ff},
    {"lightgoldenrod", 0xeedd82},
    {"violetred", 0xd02090},
    {"x11gray", 0xbebebe},
    {"x11grey", 0xbebebe},
    {"x11green", 0x00ff00},
    {"x11maroon", 0xb03060},
    {"x11purple", 0xa020f0},
});

/// The first of a colour's four numbered shades, where that is not the colour itself.
constexpr auto firstShades = std::to_array<Meaning<std::uint32_t>>({
    {"antiquewhite", 0xffefdb},
    {"brown", 0xff4040},
    {"burlywood", 0xffd39b},
    {"cadetblue", 0x98f5ff},
    {"chocolate", 0xff7f24},
    {"coral", 0xff7256},
    {"darkgoldenrod", 0xffb90f},
    {"darkolivegreen", 0xcaff70},
    {"darkorange", 0xff7f00},
    {"darkorchid", 0xbf3eff},
    {"darkseagreen", 0xc1ffc1},
    {"darkslategray", 0x97ffff},
    {"firebrick", 0xff3030},
    {"goldenrod", 0xffc125},
    {"hotpink", 0xff6eb4},
    {"indianred", 0xff6a6a},
    {"khaki", 0xfff68f},
    {"lightblue", 0xbfefff},
    {"lightgoldenrod", 0xffec8b},
    {"lightpink", 0xffaeb9},
    {"lightskyblue", 0xb0e2ff},
    {"lightsteelblue", 0xcae1ff},
    {"maroon", 0xff34b3},
    {"mediumorchid", 0xe066ff},
    {"mediumpurple", 0xab82ff},
    {"olivedrab", 0xc0ff3e},
    {"orchid", 0xff83fa},
    {"palegreen", 0x9aff9a},
    {"paleturquoise", 0xbbffff},
    {"palevioletred", 0xff82ab},
    {"pink", 0xffb5c5},
    {"plum", 0xffbbff},
    {"purple", 0x9b30ff},
    {"rosybrown", 0xffc1c1},
    {"royalblue", 0x4876ff},
    {"salmon", 0xff8c69},
    {"seagreen", 0x54ff9f},
    {"sienna", 0xff8247},
    {"skyblue", 0x87ceff},
    {"slateblue", 0x836fff},
    {"slategray", 0xc6e2ff},
    {"steelblue", 0x63b8ff},
    {"tan", 0xffa54f},
    {"thistle", 0xffe1ff},
    {"turquoise", 0x00f5ff},
    {"violetred", 0xff3e96},
    {"wheat", 0xffe7ba},
});

/// How bright each shade is, beside the first.
constexpr std::array shadeBrightness{1.0, 0.932, 0.804, 0.546};

std::optional<Color> x11Color(std::string_view name)
{
    if (const auto own = meaningOf(name, x11Colors))
        return Color::rgb(*own);
    if (name == "invis")
        return Color{};
    if (const auto css = parseColor(name.substr(name.starts_with("web") ? 3 : 0)))
        return css;
    const auto [stem, number] = partedName(name);
    if (number && *number <= 100 && (stem == "gray" || stem == "grey"))
        return Color::rgb(0x010101 * static_cast<std::uint32_t>(std::lround(static_cast<double>(*number) * 2.55)));
    if (!number || *number < 1 || *number > shadeBrightness.size() || partedName(stem).number)
        return std::nullopt;
    const auto first = meaningOf(stem, firstShades);
    const auto brightest = first ? Color::rgb(*first) : x11Color(stem);
    return brightest ? std::optional(black.mixed(*brightest, shadeBrightness[*number - 1])) : std::nullopt;
}

/// Three numbers from 0 to 1, and perhaps a fourth for the opacity.
std::optional<Color> hsvColor(std::string_view text)
{
    std::vector<float> parts;
    for (const std::string_view word : drawio::wordsOf(text)) {
        const auto number = parseNumber(word);
        if (!number)
            return std::nullopt;
        parts.push_back(static_cast<float>(std::clamp(*number, 0.0, 1.0)));
    }
    if (parts.size() != 3 && parts.size() != 4)
        return std::nullopt;
    const QColor color = QColor::fromHsvF(parts[0] < 1 ? parts[0] : 0, parts[1], parts[2]);
    return Color::rgb(color.rgb()).faded(parts.size() == 4 ? parts[3] : 1);
}

std::string folded(std::string_view name)
{
    return QByteArrayView(name).toByteArray().toLower().replace(" ", "").toStdString();
}

std::optional<Color> singleColor(std::string_view text, std::string_view scheme)
{
    if (const auto hsv = hsvColor(text))
        return hsv;
    if (text.starts_with('/')) { // "/scheme/name", "//name" in the present scheme, or "/name" in X11's.
        text.remove_prefix(1);
        const bool namesScheme = text.find('/') != std::string_view::npos;
        if (const std::string_view own = namesScheme ? drawio::takeUntil(text, '/') : "x11"; !own.empty())
            scheme = own;
    }
    const std::string name = folded(text);
    if (const auto [stem, number] = partedName(name); number && stem.empty())
        return brewerColor(folded(scheme), *number);
    const auto css = equalIgnoringCase(scheme, "svg") ? parseColor(name) : std::nullopt;
    return css ? css : x11Color(name);
}

} // namespace

NumberedName partedName(std::string_view name)
{
    constexpr std::size_t mostDigits = 3;
    const std::size_t stem = name.find_last_not_of("0123456789") + 1;
    if (stem == name.size() || name.size() - stem > mostDigits)
        return {name};
    return {name.substr(0, stem), static_cast<std::size_t>(*parseNumber(name.substr(stem)))};
}

std::optional<Color> colorOf(std::string_view text, std::string_view scheme, Notes& notes)
{
    if (trimmed(text).empty())
        return std::nullopt;
    if (text.find(':') != std::string_view::npos)
        notes.add("Gradients and stripes, drawn in their first colour", text);
    std::string_view list = text.substr(text.starts_with(':') ? 1 : 0);
    const auto color = singleColor(trimmed(drawio::takeWord(list, ":;")), scheme);
    if (!color)
        notes.add("Unknown colours, left as usual", text);
    return color && !color->visible() ? Color{} : color;
}

} // namespace nearside::dot
