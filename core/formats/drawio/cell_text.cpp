#include "core/formats/drawio/cell_text.h"

#include "core/base/error.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/html_text.h"

namespace nearside::drawio {
namespace {

constexpr std::string_view drawnRule = "————————";
constexpr int underlineBit = 4;
constexpr int strikeOutBit = 8;

std::optional<std::string> placeholderValue(std::string_view name, const Cell& cell, const Context& context)
{
    if (name == "id")
        return cell.id;
    for (const Cell* holder = &cell; holder && name != "label"; holder = holder->parent)
        if (const auto value = holder->wrapper ? holder->wrapper->attribute(name) : std::nullopt)
            return std::string(*value);
    if (name == "page")
        return context.pageName;
    if (name == "pagenumber" || name == "pagecount")
        return std::to_string(name == "pagecount" ? context.pageCount : context.pageNumber);
    return std::nullopt;
}

std::string withPlaceholdersFilled(const Cell& cell, Context& context)
{
    std::string_view rest = cell.value();
    if (!cell.wrapper || cell.wrapper->attribute("placeholders") != "1")
        return std::string(rest);
    if (const auto whole = cell.wrapper->attribute("placeholder"))
        return placeholderValue(*whole, cell, context).value_or("");

    std::string text;
    while (rest.find('%') != std::string_view::npos) {
        text += takeUntil(rest, '%');
        const auto end = rest.find('%');
        const auto value =
            end == std::string_view::npos ? std::nullopt : placeholderValue(rest.substr(0, end), cell, context);
        if (value) {
            context.unpacker.charge(value->size());
            rest.remove_prefix(end + 1);
        }
        text += value.value_or("%");
    }
    return text += rest;
}

/// What `own` says of text, as a format against `style`.
TextFormat formatAgainst(TextFormat format, const Style& own, const Style& style)
{
    format.bold = format.bold.value_or(own.bold);
    format.italic = format.italic.value_or(own.italic);
    format.color = format.color.value_or(own.textColor);
    format.fontSize = format.fontSize.value_or(own.fontSize);
    format.font = format.font.value_or(own.font);
    format.align = format.align.value_or(own.align);
    dropRepeats(format, style);
    return format;
}

} // namespace

bool hasRules(const Cell& cell)
{
    return cell.style.flag("html") && cell.value().find("<hr") != std::string_view::npos;
}

Label labelOf(const Cell& cell, const Style& style, Context& context, bool divided)
{
    if (cell.style.flag("noLabel"))
        return {};
    Style own = style;
    readTextStyle(cell.style, own);
    Label read;
    try {
        std::string text = withPlaceholdersFilled(cell, context);
        std::erase(text, '\r');
        read = cell.style.flag("html") ? readHtml(text, own, divided ? ruleLine : drawnRule, context.notes)
                                       : Label::plain(text);
    } catch (const Error& error) {
        cell.node->fail(error.what());
    }
    if (trimmed(read.text()).empty())
        return {};

    const int fontBits = static_cast<int>(cell.style.number("fontStyle"));
    Label label;
    for (TextRun& run : read.runs) {
        run.format.underline |= (fontBits & underlineBit) != 0;
        run.format.strikeOut |= (fontBits & strikeOutBit) != 0;
        label.append(run.text, formatAgainst(run.format, own, style));
    }
    return label;
}

} // namespace nearside::drawio
