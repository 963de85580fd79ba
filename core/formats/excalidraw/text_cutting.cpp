#include "core/formats/excalidraw/text_cutting.h"

#include "core/base/utf8.h"
#include "core/text/text_estimate.h"

#include <QStringList>

namespace nearside::excalidraw {
namespace {

/// How much wider Excalidraw's font is than our estimate, as far as the text's saved width tells.
double widthScaleOf(const Wording& wording, double estimate)
{
    const double scale = estimate > 0 ? wording.width / estimate : 1;
    return scale > 0.85 && scale < (wording.fillsWidth ? 1.4 : 1) ? scale : 1;
}

struct LineCutter {
    /// The part of a line that shows, if the whole of it covers `box`.
    [[nodiscard]] TextPiece partOf(const std::u32string& line, const Rect& box) const
    {
        if (line.empty())
            return {"", shows(box) ? box : Rect{}};
        const double direction = QString::fromStdU32String(line).isRightToLeft() ? -1 : 1;
        double x = direction > 0 ? box.left : box.right;
        std::u32string kept;
        Rect keptBox;
        bool showing = false;
        for (const char32_t character : line) {
            const double next = x + direction * scale * likelyWidth(character, style);
            const Rect cell = Rect::between({x, box.top}, {next, box.bottom});
            showing = next == x ? showing : shows(cell); // An accent goes with its letter.
            if (showing) {
                kept += character;
                keptBox = keptBox.united(cell);
            }
            x = next;
        }
        return {QString::fromStdU32String(kept).toStdString(), keptBox};
    }

    /// Most letters leave the top and the bottom of their line blank.
    [[nodiscard]] bool shows(const Rect& cell) const
    {
        return window.grown(1).encloses(toPage(Rect::between(cell.at({0, 0.25}), cell.at({1, 0.75}))));
    }

    Rect window;
    Transform toPage;
    const Style& style;
    double scale = 1;
};

} // namespace

CutText textWithin(const Rect& window, const Wording& wording, const Style& style, const LabelPlace& place)
{
    const QStringList lines = QString::fromStdString(wording.wrapped).split('\n');
    const LineCutter cutter{window, place.toPage, style, widthScaleOf(wording, likelyWidth(wording.wrapped, style))};
    const Point alignment{fractionOf(place.align), fractionOf(place.verticalAlign)};
    const Point anchor = place.box.at(alignment);
    const double lineHeight = style.fontSize * style.lineSpacing;
    double top = anchor.y - lineHeight * static_cast<double>(lines.size()) * alignment.y;

    CutText cut;
    for (const QString& text : lines) {
        const std::u32string line = text.toStdU32String();
        const double width = cutter.scale * likelyWidth(text.toStdString(), style);
        const double left = anchor.x - width * alignment.x;
        TextPiece part = cutter.partOf(line, {left, top, left + width, top + lineHeight});
        top += lineHeight;
        cut.isWhole = cut.isWhole && characterCount(part.text) == line.size();
        if (part.box.empty())
            continue;
        const Point start = part.box.at({alignment.x, 0});
        if (!cut.pieces.empty() && cut.pieces.back().box.at({alignment.x, 1}).near(start, 0.01)) {
            cut.pieces.back().text += '\n' + part.text;
            cut.pieces.back().box = cut.pieces.back().box.united(part.box);
        } else if (!part.text.empty()) {
            cut.pieces.push_back(std::move(part));
        }
    }
    return cut;
}

} // namespace nearside::excalidraw
