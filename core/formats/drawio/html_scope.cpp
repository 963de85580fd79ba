#include "core/formats/drawio/html_scope.h"

#include "core/base/number.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/mathjax.h"

#include <QString>

namespace nearside::drawio {
namespace {

constexpr std::string_view unseenTags = " style script title svg template ";

/// The one of `choices` that `value` is, or else `fallback`. It outlives the tag that `value` is in.
std::string_view choiceOf(std::string_view value, std::initializer_list<std::string_view> choices,
                          std::string_view fallback)
{
    const auto* found = std::ranges::find(choices, value);
    return found == choices.end() ? fallback : *found;
}

/// A list's level is 40 pixels in a browser, and four spaces here. A small margin comes to none.
std::size_t indentOf(const HtmlTag& tag, double fontSize)
{
    constexpr double pixelsPerLevel = 40;
    constexpr double mostLevels = 10;
    if (tag.isOneOf(" ul ol "))
        return 4;
    const double usual = tag.isOneOf(" blockquote dd ") ? pixelsPerLevel : 0;
    const double pixels = cssLength(tag.side("margin", "left"), fontSize).value_or(usual) +
                          cssLength(tag.side("padding", "left"), fontSize).value_or(0);
    return 4 * static_cast<std::size_t>(std::clamp(std::round(pixels / pixelsPerLevel), 0.0, mostLevels));
}

void readWhiteSpace(const HtmlTag& tag, HtmlScope& scope)
{
    const std::string_view mode =
        choiceOf(tag["white-space"], {"normal", "nowrap", "pre", "pre-wrap", "pre-line", "break-spaces"},
                 tag.name == "pre"    ? "pre"
                 : tag.name == "nobr" ? "nowrap"
                                      : "");
    if (!mode.empty()) {
        scope.keepsSpaces = mode == "pre" || mode == "pre-wrap" || mode == "break-spaces";
        scope.wraps = mode != "nowrap" && mode != "pre";
    }
    if (const auto collapse = tag["white-space-collapse"]; !collapse.empty())
        scope.keepsSpaces = collapse == "preserve" || collapse == "break-spaces";
    for (const auto wrapping : {tag["text-wrap"], tag["text-wrap-mode"]})
        if (wrapping == "wrap" || wrapping == "nowrap")
            scope.wraps = wrapping == "wrap";
}

void noteUndrawnCss(const HtmlTag& tag, Notes& notes)
{
    for (const std::string_view key : {"letter-spacing", "word-spacing", "text-shadow", "text-indent", "font-variant",
                                       "transform", "writing-mode", "float", "background-image", "border"}) {
        const std::string_view value = tag[key];
        const bool changesNothing = value.empty() || leadingNumber(value, 1) == 0 || value.starts_with("none") ||
                                    !choiceOf(value, {"normal", "initial", "inherit", "unset"}, "").empty();
        const bool isTableAttribute = key == "border" && parseNumber(value);
        if (!changesNothing && !isTableAttribute)
            notes.add("Formatting within labels, left out", key);
    }
    if (tag.name == "style")
        notes.add("Formatting within labels, left out", "style sheet");
    if (tag.name == "svg")
        notes.add("Pictures within labels, left out");
    if (tag.name == "table")
        notes.add("Tables within labels, made lines of text");
}

} // namespace

HtmlScope HtmlScope::within(const HtmlTag& tag, const Style& style, Notes& notes) const
{
    HtmlScope inner = *this;
    inner.name = tag.name;
    inner.format = formatWithin(tag, format, style);
    inner.block = tag.isBlock();
    if (inner.block) {
        inner.indent = std::min<std::size_t>(indent + indentOf(tag, style.fontSize), 200);
        inner.direction = choiceOf(tag[tag.has("direction") ? "direction" : "dir"], {"ltr", "rtl", "auto"}, direction);
    }
    inner.letterCase = choiceOf(tag["text-transform"], {"uppercase", "lowercase", "capitalize", "none"}, letterCase);
    inner.removed |= tag.isOneOf(unseenTags) || tag["display"] == "none" || tag.has("hidden");
    if (const auto visibility = choiceOf(tag["visibility"], {"visible", "hidden", "collapse"}, ""); !visibility.empty())
        inner.invisible = visibility != "visible";
    inner.removed |= leadingNumber(tag["opacity"], 1) <= 0;
    inner.hasNoMath |= tag.isOneOf(" pre code textarea ") || tag.hasClass(noMathClass);
    readWhiteSpace(tag, inner);
    if (!removed)
        noteUndrawnCss(tag, notes);
    return inner;
}

bool HtmlScope::showsText() const
{
    // Pasting into draw.io can leave a whole diagram in a label, at size 0.
    return !removed && !invisible && format.fontSize != rangeOf(&Style::fontSize).least;
}

std::string HtmlScope::inLetterCase(std::string_view word, bool startsWord) const
{
    if (letterCase.empty() || letterCase == "none" || (letterCase == "capitalize" && !startsWord))
        return std::string(word);
    const std::string_view changed = letterCase == "capitalize" ? firstCharacters(word, 1) : word;
    const QString text = QString::fromUtf8(changed);
    return (letterCase == "lowercase" ? text.toLower() : text.toUpper())
        .toStdString()
        .append(word.substr(changed.size()));
}

} // namespace nearside::drawio
