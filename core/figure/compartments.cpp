#include "core/figure/compartments.h"

#include "core/text/text_layout.h"

namespace nearside {
namespace {

struct Compartment {
    Label label;
    std::size_t offset = 0; ///< Of its first byte in the whole label's text.
};

std::vector<Compartment> splitAtDividers(const Label& label)
{
    std::vector<Compartment> parts(1);
    bool first = true;
    std::size_t offset = 0;
    for (const Label& paragraph : paragraphsOf(label)) {
        const std::string text = paragraph.text();
        offset += text.size() + 1;
        if (trimmed(text) == "--" && !paragraph.hasFormula()) {
            parts.push_back({.offset = offset});
            first = true;
            continue;
        }
        if (!std::exchange(first, false))
            parts.back().label.append("\n");
        parts.back().label.append(paragraph);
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
    const std::vector<Compartment> parts = splitAtDividers(label);
    for (const auto& [part, offset] : parts) {
        const bool isTitle = offset == 0;
        if (!isTitle) {
            const double y = rest.box.top + style.padding;
            if (place.clip.empty() || place.clip.contains(place.toClip(Point{place.box.centre().x, y})))
                result.dividers.moveTo(place.toPage(Point{place.box.left - style.padding, y}))
                    .lineTo(place.toPage(Point{place.box.right + style.padding, y}));
            rest.box.top = y + style.padding;
        }
        if (part.empty())
            continue;
        rest.align = isTitle ? Align::Center : Align::Left;
        PlacedText& text = result.texts.emplace_back(placedTextOf(part, isTitle ? titleStyle : style, rest));
        text.offset = offset;
        rest.box.top += text.layout->size.y;
        result.size.x = std::max(result.size.x, text.box.width());
    }
    result.size.y = rest.box.top - place.box.top;
    return result;
}

} // namespace nearside
