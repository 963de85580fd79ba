#include "core/text/text_layout.h"

#include "core/base/cache.h"
#include "core/text/typesetter.h"

namespace nearside {
namespace {

/// All that a layout depends on, as bytes.
std::string layoutKey(const Label& label, const Style& style, const TextRoom& room)
{
    std::string key;
    const auto add = [&](const auto&... values) {
        (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    };
    add(room.width, room.wrap, room.align, room.upwards, style.fontSize, style.lineSpacing, style.breakWords);
    for (const auto& [text, format] : label.runs) {
        const std::string& font = format.font ? *format.font : style.font;
        add(format.bold.value_or(style.bold), format.italic.value_or(style.italic), format.underline, format.strikeOut,
            format.script, format.math, format.highlight, format.color.value_or(style.textColor),
            format.fontSize.value_or(style.fontSize), format.align.value_or(room.align), font.size(), text.size());
        key.append(font).append(text);
    }
    return key;
}

} // namespace

std::shared_ptr<const TextLayout> layOutText(const Label& label, const Style& style, const TextRoom& room)
{
    constexpr std::size_t budget = std::size_t{64} << 20;
    static Cache<std::string, std::shared_ptr<const TextLayout>> layouts(budget);
    const std::string key = layoutKey(label, style, room);
    return layouts.get(key, [&] {
        constexpr std::size_t bytesPerKeyByte = 24; // Roughly what a layout takes.
        return std::pair(std::make_shared<const TextLayout>(typeset(label, style, room)), key.size() * bytesPerKeyByte);
    });
}

Vector sizeOfText(const Label& label, const Style& style, const TextRoom& room)
{
    constexpr std::size_t budget = std::size_t{128} << 20;
    static Cache<std::string, Vector> sizes(budget);
    const std::string key = layoutKey(label, style, room);
    return sizes.get(key, [&] {
        constexpr std::size_t bytesPerEntry = 96;
        const auto layout = layOutText(label, style, room);
        return std::pair(Vector{room.wrap ? std::max(layout->box.width(), 0.0) : layout->size.x, layout->size.y},
                         key.size() + bytesPerEntry);
    });
}

double largestFontSize(const Label& label, const Style& style)
{
    double largest = label.empty() ? style.fontSize : 0;
    for (const TextRun& run : label.runs)
        largest = std::max(largest, run.format.fontSize.value_or(style.fontSize));
    return largest;
}

std::vector<Label> paragraphsOf(const Label& label)
{
    std::vector<Label> paragraphs(1);
    for (const TextRun& run : label.runs) {
        std::string_view rest = run.text;
        for (auto end = rest.find('\n'); end != std::string_view::npos && !run.format.math; end = rest.find('\n')) {
            paragraphs.back().append(rest.substr(0, end), run.format);
            paragraphs.emplace_back();
            rest.remove_prefix(end + 1);
        }
        paragraphs.back().append(rest, run.format);
    }
    return paragraphs;
}

} // namespace nearside
