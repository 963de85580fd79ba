#include "core/formats/excalidraw/wording.h"

#include <QStringList>

#include <cmath>

namespace nearside::excalidraw {
namespace {

/// Helvetica's, in hundredths of the font size, from the space to the tilde.
constexpr auto asciiWidths = std::to_array<std::uint8_t>(
    {28, 28, 35, 56, 56, 89, 67, 19, 33,  33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
     56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
     67, 78, 72, 67, 61, 72, 67, 94, 67,  67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
     56, 22, 22, 50, 22, 83, 56, 56, 56,  56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58});

/// In font sizes.
double advanceOf(char32_t character, const Style& style)
{
    constexpr char32_t firstWide = 0x2e80; // From there on it is mostly Chinese, Japanese, Korean and emoji.
    if (QChar::isMark(character) || QChar::category(character) == QChar::Other_Format)
        return 0;
    if (character >= firstWide)
        return 1;
    if (style.font == "monospace")
        return 0.6;
    return (character >= ' ' && character <= '~' ? asciiWidths[character - ' '] / 100.0 : 0.56) *
           (style.bold ? 1.07 : 1);
}

struct Breaks {
    std::string atSpaces;     ///< The text as it was typed, broken at the spaces where Excalidraw had wrapped it.
    bool withinWords = false; ///< Excalidraw broke it elsewhere too.
};

Breaks breaksOf(const Wording& wording)
{
    Breaks breaks{wording.typed};
    std::string& text = breaks.atSpaces;
    std::size_t at = 0;
    bool lineEnded = false;
    for (const char character : wording.wrapped) {
        lineEnded = lineEnded || character == '\n';
        if (character == ' ' || character == '\n')
            continue;
        const std::size_t next = text.find_first_not_of(" \n", at);
        if (next == std::string::npos || text[next] != character)
            return {wording.wrapped};
        if (lineEnded && next == at)
            breaks.withinWords = true;
        else if (lineEnded && std::string_view(text).substr(at, next - at).find('\n') == std::string::npos)
            text[next - 1] = '\n';
        lineEnded = false;
        at = next + 1;
    }
    return breaks;
}

} // namespace

Label labelWrappedByFrame(const Wording& wording, Style& style, double frameWidth)
{
    // A word that only just fitted in Excalidraw's font is better left whole in ours.
    style.breakWords = breaksOf(wording).withinWords || widestOf(linesOf(wording.wrapped), style) > frameWidth;
    return Label::plain(wording.typed);
}

Label labelWrappedAsSaved(const Wording& wording, Style& style)
{
    const Breaks breaks = breaksOf(wording);
    if (breaks.withinWords) {
        constexpr double slack = 1.02; // For the estimate's rounding.
        style.wrap = style.breakWords = true;
        style.textWidth = std::ceil(widestOf(linesOf(wording.wrapped), style) * slack);
    }
    return Label::plain(breaks.atSpaces);
}

double estimatedWidth(std::u32string_view line, const Style& style)
{
    double width = 0;
    for (const char32_t character : line)
        width += advanceOf(character, style) * style.fontSize;
    return width;
}

std::vector<std::u32string> linesOf(std::string_view text)
{
    std::vector<std::u32string> lines;
    for (const QString& line : QString::fromUtf8(text).split('\n'))
        lines.push_back(line.toStdU32String());
    return lines;
}

double widestOf(const std::vector<std::u32string>& lines, const Style& style)
{
    double widest = 0;
    for (const std::u32string& line : lines)
        widest = std::max(widest, estimatedWidth(line, style));
    return widest;
}

} // namespace nearside::excalidraw
