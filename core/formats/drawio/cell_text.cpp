#include "core/formats/drawio/cell_text.h"

#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/mathjax.h"
#include "core/formats/drawio/placeholders.h"

#include <QString>

namespace nearside::drawio {
namespace {

constexpr std::string_view drawnRule = "————————";
constexpr int underlineBit = 4;
constexpr int strikeOutBit = 8;

/// What `own` says of text, as a format against `style`.
TextFormat formatAgainst(TextFormat format, const Style& own, const Style& style)
{
    format.bold = format.bold.value_or(own.bold);
    format.italic = format.italic.value_or(own.italic);
    format.color = format.color.value_or(own.textColor);
    format.fontSize = format.fontSize.value_or(own.fontSize);
    format.font = format.font.value_or(own.font);
    format.align = format.align.value_or(own.align);
    if (!format.highlight.visible() && own.textBackground != style.textBackground)
        format.highlight = own.textBackground;
    dropRepeats(format, style);
    return format;
}

Label plainLabel(std::string_view text, const HtmlSetting& setting, Notes& notes)
{
    std::string lines;
    for (bool last = false; !last;) {
        last = text.find('\n') == std::string_view::npos;
        const std::string_view line = takeUntil(text, '\n');
        lines.append(directionMark(line, setting.direction)).append(line);
        // A plain label that wraps is drawn as HTML.
        lines.append(last ? "" : setting.newlinesBreak || !setting.wraps ? "\n" : " ");
    }
    return setting.math ? withMathJaxFormulas(Label::plain(lines), {}, notes) : Label::plain(lines);
}

Label labelFrom(std::string text, const CellStyle& keys, const Style& style, std::string_view rule, Context& context)
{
    Style own = style;
    readTextStyle(keys, own);
    std::erase(text, '\r');
    const HtmlSetting setting{.rule = rule,
                              .direction = keys.text("textDirection"),
                              .newlinesBreak = keys.flag("nl2Br", true),
                              .wraps = keys.text("whiteSpace") == "wrap",
                              .math = context.math};
    Label read =
        keys.flag("html") ? readHtml(text, own, setting, context.notes) : plainLabel(text, setting, context.notes);
    const auto isBlank = [](const TextRun& run) {
        return !run.format.highlight.visible() && QString::fromStdString(run.text).trimmed().isEmpty();
    };
    if (std::ranges::all_of(read.runs, isBlank))
        return {};

    const int fontBits = static_cast<int>(keys.number("fontStyle"));
    const double opacity = style.opacity == 1 ? std::clamp(keys.number("textOpacity", 100) / 100, 0.0, 1.0) : 1;
    Label label;
    for (auto& [words, format] : read.runs) {
        format.underline |= (fontBits & underlineBit) != 0;
        format.strikeOut |= (fontBits & strikeOutBit) != 0;
        format.highlight = format.highlight.faded(opacity);
        if (format.color)
            format.color = format.color->faded(opacity);
        label.append(words, formatAgainst(format, own, style));
    }
    return label;
}

} // namespace

void Context::leaveOut(std::string_view kind, std::string_view name, std::string_view fault)
{
    if (!firstFault.empty())
        return notes.add(kind, name);
    firstFault = fault;
    notes.add(std::string(kind) + " (" + firstFault + ')'); // As an example it would be cut short.
}

bool hasRules(const Cell& cell)
{
    return cell.style.flag("html") && cell.value().find("<hr") != std::string_view::npos;
}

Label labelOf(const Cell& cell, const Style& style, Context& context, bool divided)
{
    if (cell.style.flag("noLabel"))
        return {};
    return labelFrom(withPlaceholdersFilled(cell, std::nullopt, context), cell.style, style,
                     divided ? ruleLine : drawnRule, context);
}

Label labelOnEdge(const Cell& cell, const Style& style, Context& context, double length)
{
    if (cell.style.flag("noLabel"))
        return {};
    return labelFrom(withPlaceholdersFilled(cell, length, context), cell.style, style, drawnRule, context);
}

} // namespace nearside::drawio
