#include "core/tex/literals.h"

#include "core/base/utf8.h"

#include <array>
#include <charconv>
#include <cmath>

namespace nearside::tex {
namespace {

/// Those that xcolor always has.
constexpr auto namedColors = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"black", 0x000000}, {"blue", 0x0000ff},   {"brown", 0xbf8040}, {"cyan", 0x00aeef},      {"darkgray", 0x404040},
    {"gray", 0x808080},  {"green", 0x00ff00},  {"lime", 0xbfff00},  {"lightgray", 0xbfbfbf}, {"magenta", 0xec008c},
    {"olive", 0x808000}, {"orange", 0xff8000}, {"pink", 0xffbfbf},  {"purple", 0xbf0040},    {"red", 0xff0000},
    {"teal", 0x008080},  {"violet", 0x800080}, {"white", 0xffffff}, {"yellow", 0xfff200},
});

constexpr auto emsPerUnit = std::to_array<std::pair<std::string_view, double>>(
    {{"em", 1}, {"ex", 0.431}, {"pt", 0.1}, {"mm", 0.28453}, {"cm", 2.8453}, {"in", 7.227}});

/// Takes a number with no exponent off the start of `text`.
std::optional<double> takeDecimal(std::string_view& text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
    text = trimmed(text.substr(end - text.data()));
    return error == std::errc() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Color> colorOfHex(std::string_view digits)
{
    std::uint32_t value = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
    if (end != digits.data() + digits.size() || (digits.size() != 3 && digits.size() != 6))
        return std::nullopt;
    return Color::rgb(digits.size() == 6 ? value : ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 17);
}

/// Three numbers with commas between them, each from 0 to `most`.
std::optional<Color> colorOfChannels(std::string_view text, double most)
{
    Color color = black;
    for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) {
        const std::optional<double> value = takeDecimal(text);
        if (!value || *value < 0 || *value > most)
            return std::nullopt;
        *channel = static_cast<std::uint8_t>(std::lround(*value / most * 255));
        text = trimmed(text.substr(text.starts_with(',') ? 1 : 0));
    }
    return text.empty() ? std::optional(color) : std::nullopt;
}

std::optional<Color> colorInModel(std::string_view model, std::string_view text)
{
    if (model == "RGB" || model == "rgb")
        return colorOfChannels(text, model == "RGB" ? 255 : 1);
    if (model == "HTML")
        return colorOfHex(text);
    return model.empty() && text.starts_with('#') ? colorOfHex(text.substr(1)) : std::nullopt;
}

} // namespace

Color takeColor(Tokens& tokens, const Token& command)
{
    const Token model = tokens.peek() == "[" ? tokens.skipLiteral(command, "[", "]") : Token{};
    const Token value = tokens.skipLiteral(command, "{", "}");
    for (const auto& [name, rgb] : namedColors) {
        if (model.text.empty() && equalIgnoringCase(name, value.text)) {
            tokens.write('{' + std::string(name) + '}');
            return Color::rgb(rgb);
        }
    }
    const std::optional<Color> color = colorInModel(model.text, value.text);
    if (!color)
        value.refuse(value.quoted() + " is not a known colour");
    tokens.write("[RGB]{" + std::to_string(color->red) + ',' + std::to_string(color->green) + ',' +
                 std::to_string(color->blue) + '}');
    return *color;
}

double takeLength(Tokens& tokens, const Token& command, std::string_view open, std::string_view close)
{
    constexpr double longest = 100;
    const Token length = tokens.skipLiteral(command, open, close);
    std::string_view unit = length.text;
    const std::optional<double> amount = takeDecimal(unit);
    const auto* known = std::ranges::find(emsPerUnit, unit, [](const auto& row) { return row.first; });
    if (!amount || known == emsPerUnit.end() || std::abs(*amount * known->second) > longest)
        length.refuse(length.quoted() + " is not a length, such as 2mm, of at most 100em");
    tokens.write(
        std::string(open).append(trimmed(length.text.substr(0, length.text.size() - 2))).append(unit).append(close));
    return *amount * known->second;
}

std::string takeColumns(Tokens& tokens, const Token& command)
{
    const Token given = tokens.skipLiteral(command, "{", "}");
    std::string columns(given.text);
    std::erase(columns, ' ');
    if (columns.find_first_not_of("lcr|") != std::string::npos || columns.find_first_of("lcr") == std::string::npos)
        given.refuse("an array's columns are l, c and r, with | for a rule");
    tokens.write('{' + columns + '}');
    return columns;
}

} // namespace nearside::tex
