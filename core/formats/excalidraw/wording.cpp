#include "core/formats/excalidraw/wording.h"

#include "core/text/text_estimate.h"

#include <cmath>

namespace nearside::excalidraw {
namespace {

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
    style.breakWords = breaksOf(wording).withinWords || likelyWidth(wording.wrapped, style) > frameWidth;
    return Label::plain(wording.typed);
}

Label labelWrappedAsSaved(const Wording& wording, Style& style)
{
    const Breaks breaks = breaksOf(wording);
    if (breaks.withinWords) {
        constexpr double slack = 1.02; // For the estimate's rounding.
        style.wrap = style.breakWords = true;
        style.textWidth = std::ceil(likelyWidth(wording.wrapped, style) * slack);
    }
    return Label::plain(breaks.atSpaces);
}

} // namespace nearside::excalidraw
