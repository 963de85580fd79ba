#include "core/formats/jsoncanvas/fitting.h"

#include "core/base/number.h"
#include "core/text/text_estimate.h"

#include <utility>

namespace nearside::jsoncanvas {
namespace {

constexpr double smallestFontSize = 7;

} // namespace

bool shrinkToFit(Label& label, Style& style, const Frame& frame)
{
    const Vector room = Vector{frame.width, frame.height} - Vector{2, 2} * style.padding;
    const auto fitsAt = [&](double fontSize) {
        const Vector scaledRoom = room * (style.fontSize / fontSize);
        return likelyHeight(label, style, scaledRoom.x) <= scaledRoom.y;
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
