#include "core/render/inked_text.h"

#include "core/text/set_formula.h"

namespace nearside {
namespace {

std::size_t spanCountOf(const TextLayout& layout)
{
    std::size_t count = 0;
    for (const TextLine& line : layout.lines)
        count += line.spans.size();
    return count;
}

/// Turns the colours of one text to black or white.
class TextInker {
public:
    TextInker(InkedTexts& result, Grounds& grounds, Slot slot, const Transform& toPage)
        : result_(result), grounds_(grounds), depth_{slot, grounds.figureOf(slot).paths.size()},
          opacity_(grounds.figureOf(slot).figure.opacity), toPage_(toPage)
    {}

    /// `origin` is where the layout's coordinates start in those of the text.
    TextLayout inked(TextLayout layout, Vector origin = {})
    {
        layout.highlights.clear();
        for (TextBand& rule : layout.rules)
            rule.color = inkFor(rule.color, rule.box.moved(origin));
        std::erase_if(layout.rules, [](const TextBand& rule) { return !rule.color.visible(); });
        for (TextLine& line : layout.lines) {
            for (TextSpan& span : line.spans)
                ink(span, formulaOffsetOf(span, line) + origin);
            if (std::erase_if(line.spans, [](const TextSpan& span) { return !span.color.visible(); }) > 0)
                line.contiguous = false;
        }
        std::erase_if(layout.lines, [](const TextLine& line) { return line.spans.empty(); });
        return layout;
    }

private:
    /// `start` is the left end of its baseline.
    void ink(TextSpan& span, Vector start)
    {
        const Rect letters{0, -0.8 * span.size, span.right - span.left, 0.2 * span.size};
        const Rect box = (span.formula ? span.formula->ink : letters).moved(start);
        span.highlight = {};
        span.color = span.formula ? inkFormula(span, start) : inkFor(span.color, box);
        if (!span.color.visible() || box.empty() ||
            (!span.formula && span.text.find_first_not_of(' ') == span.text.npos))
            return;
        const std::array corners = box.grown(0.15 * span.size).corners();
        TextGap& gap = result_.gaps.emplace_back();
        std::ranges::transform(corners, std::back_inserter(gap.outline), [&](Point corner) { return toPage_(corner); });
        gap.bounds = Rect::bounding(gap.outline);
    }

    /// Returns the ink of any part of it that shows.
    Color inkFormula(TextSpan& span, Vector start)
    {
        SetFormula formula = *span.formula;
        std::vector<std::pair<Color, Color>> inks; // For each colour that it has.
        for (tex::Mark& mark : formula.marks) {
            const Color color = mark.color.value_or(span.color);
            auto known = std::ranges::find(inks, color, &std::pair<Color, Color>::first);
            if (known == inks.end())
                known = inks.emplace(known, color, inkFor(color, formula.ink.moved(start)));
            mark.color = known->second;
        }
        if (std::erase_if(formula.marks, [](const tex::Mark& mark) { return mark.color == Color{}; }) > 0)
            span.source.clear();
        Color shown = formula.marks.empty() ? Color{} : formula.marks.front().color.value_or(black);
        if (formula.words) {
            formula.words = std::make_shared<const TextLayout>(inked(*formula.words, start));
            if (spanCountOf(*formula.words) < spanCountOf(*span.formula->words))
                span.source.clear();
            if (!formula.words->lines.empty())
                shown = formula.words->lines.front().spans.front().color;
        }
        span.formula = std::make_shared<const SetFormula>(std::move(formula));
        return shown;
    }

    /// None if that colour shows nowhere along the middle of `box`.
    Color inkFor(Color color, const Rect& box)
    {
        color = color.faded(opacity_);
        if (!color.visible() || box.empty())
            return {};
        const int samples = static_cast<int>(std::clamp(box.width() / 8, 1.0, 24.0));
        int shown = 0;
        int onBlack = 0;
        for (int i = 0; i < samples; ++i) {
            const Ground ground = grounds_.at(toPage_(box.at({(i + 0.5) / samples, 0.5})), depth_);
            const bool isOnPicture = !ground.color.visible();
            if (!isOnPicture && blendsInto(ground.color, color))
                continue;
            ++shown;
            onBlack += (isOnPicture ? isLightInk(color) : ground.coat == Coat::Black) ? 1 : 0;
        }
        if (shown == 0)
            return {};
        if (onBlack > 0 && onBlack < shown)
            result_.plates.push_back({Path::rectangle(box.grown(1)).transformed(toPage_), white});
        return onBlack == shown ? white : black;
    }

    InkedTexts& result_;
    Grounds& grounds_;
    Grounds::Depth depth_;
    double opacity_;
    Transform toPage_;
};

} // namespace

InkedTexts inkedTextsOf(Slot slot, Grounds& grounds)
{
    InkedTexts result;
    for (PlacedText text : grounds.figureOf(slot).figure.texts) {
        text.layout =
            std::make_shared<const TextLayout>(TextInker(result, grounds, slot, text.toPage).inked(*text.layout));
        text.background = {};
        result.texts.push_back(std::move(text));
    }
    return result;
}

} // namespace nearside
