#include "core/figure/compartments.h"

#include "core/text/text_layout.h"

namespace nearside {
namespace {

std::vector<Label> splitAtDividers(const Label& label)
{
    std::vector<Label> parts(1);
    bool first = true;
    for (const Label& paragraph : paragraphsOf(label)) {
        if (trimmed(paragraph.text()) == "--") {
            parts.emplace_back();
            first = true;
            continue;
        }
        if (!std::exchange(first, false))
            parts.back().append("\n");
        for (const TextRun& run : paragraph.runs)
            parts.back().append(run.text, run.format);
    }
    return parts;
}

} // namespace

Compartments compartmentsOf(const Label& label, const Style& style, const LabelPlace& place)
{
    Style titleStyle = style;
    titleStyle.bold = true;
    Compartments result;
    LabelPlace rest = place;
    rest.verticalAlign = VerticalAlign::Top;
    const std::vector<Label> parts = splitAtDividers(label);
    for (const Label& part : parts) {
        const bool isTitle = &part == &parts.front();
        if (!isTitle) {
            const double y = rest.box.top + style.padding;
            result.dividers.moveTo(place.toPage(Point{place.box.left - style.padding, y}))
                .lineTo(place.toPage(Point{place.box.right + style.padding, y}));
            rest.box.top = y + style.padding;
        }
        if (part.empty())
            continue;
        rest.align = isTitle ? Align::Center : Align::Left;
        const TextMark& text = result.texts.emplace_back(textMarkOf(part, isTitle ? titleStyle : style, rest));
        rest.box.top += text.layout->size.y;
        result.size.x = std::max(result.size.x, text.box.width());
    }
    result.size.y = rest.box.top - place.box.top;
    return result;
}

} // namespace nearside
