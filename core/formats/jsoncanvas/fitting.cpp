#include "core/formats/jsoncanvas/fitting.h"

#include "core/base/number.h"

#include <utility>

namespace nearside::jsoncanvas {
namespace {

constexpr double smallestFontSize = 7;

/// In font sizes, for the character that starts with that byte.
double advanceOf(char byte, const TextFormat& format)
{
    constexpr unsigned char firstWideByte = 0xe2; // From there on it is mostly arrows, Chinese, Japanese and emoji.
    if (static_cast<unsigned char>(byte) >= firstWideByte)
        return 1;
    if (format.font)
        return 0.6;
    const bool narrow = std::string_view(" .,:;!|()ijlt").find(byte) != std::string_view::npos;
    return (narrow ? 0.29 : byte >= 'A' && byte <= 'Z' ? 0.7 : 0.55) * (format.bold ? 1.08 : 1);
}

/// Of the label when it is wrapped at `width`. A word that is longer is broken.
double estimatedHeight(const Label& label, const Style& style, double width)
{
    double height = 0;
    double line = 0;
    double word = 0;
    double tallest = 0;
    const auto endLine = [&](double carried) {
        height += std::exchange(tallest, 0) * style.lineSpacing;
        line = carried;
    };
    for (const TextRun& run : label.runs) {
        const double fontSize = run.format.fontSize.value_or(style.fontSize);
        for (const char byte : run.text) {
            if (byte == '\n') {
                tallest = tallest > 0 ? tallest : style.fontSize;
                endLine(word = 0);
            } else if (startsCharacter(byte)) {
                const double advance = advanceOf(byte, run.format) * fontSize;
                line += advance;
                word += advance;
                if (line > width && word < line && byte != ' ')
                    endLine(word);
                else if (line > width && byte != ' ')
                    endLine(word = advance);
                tallest = std::max(tallest, fontSize);
                if (byte == ' ' || byte == '-' || byte == '/' || advance == fontSize)
                    word = 0;
            }
        }
    }
    endLine(0);
    return height;
}

} // namespace

bool shrinkToFit(Label& label, Style& style, const Frame& frame)
{
    const Vector room = Vector{frame.width, frame.height} - Vector{2, 2} * style.padding;
    const auto fitsAt = [&](double fontSize) {
        const Vector scaledRoom = room * (style.fontSize / fontSize);
        return estimatedHeight(label, style, scaledRoom.x) <= scaledRoom.y;
    };
    double fontSize = style.fontSize;
    while (fontSize > smallestFontSize && !fitsAt(fontSize))
        --fontSize;
    for (TextRun& run : label.runs)
        if (run.format.fontSize)
            run.format.fontSize = roundToDecimals(*run.format.fontSize * fontSize / style.fontSize, 1);
    return std::exchange(style.fontSize, fontSize) != fontSize;
}

} // namespace nearside::jsoncanvas
