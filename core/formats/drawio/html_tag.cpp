#include "core/formats/drawio/html_tag.h"

#include "core/base/utf8.h"
#include "core/formats/drawio/cell_style.h"

#include <QTextDocumentFragment>

namespace nearside::drawio {
namespace {

std::string lowered(std::string_view text)
{
    return QByteArrayView(text).toByteArray().toLower().toStdString();
}

void skipAny(std::string_view& text, std::string_view characters)
{
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view takeAttributeValue(std::string_view& html)
{
    skipAny(html, "= \t\r\n");
    if (!html.starts_with('"') && !html.starts_with('\''))
        return takeWord(html, " \t\r\n>");
    const char quote = html.front();
    html.remove_prefix(1);
    return takeUntil(html, quote);
}

/// What an entity stands for, given what is between its "&" and its ";". One that is unknown stands for itself.
std::string meaningOfEntity(std::string_view name)
{
    using Entity = std::pair<std::string_view, std::string_view>;
    constexpr auto commonest = std::to_array<Entity>(
        {{"lt", "<"}, {"gt", ">"}, {"amp", "&"}, {"quot", "\""}, {"#39", "'"}, {"#10", "\n"}, {"nbsp", "\u00a0"}});
    if (const auto* found = std::ranges::find(commonest, name, &Entity::first); found != commonest.end())
        return std::string(found->second);
    // With no other tag in the text, Qt has nothing to load.
    const QString html = "<pre>|&" + QString::fromUtf8(name) + ";|</pre>";
    const QString meant = QTextDocumentFragment::fromHtml(html).toRawText().section('|', 1, -2);
    return meant == QChar(QChar::ParagraphSeparator) ? "\n" : meant.toStdString();
}

} // namespace

std::string_view HtmlTag::operator[](std::string_view key) const
{
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view{} : found->second;
}

std::string_view HtmlTag::side(std::string_view property, std::string_view which) const
{
    if (const auto own = (*this)[std::string(property).append("-").append(which)]; !own.empty())
        return own;
    // They run clockwise from the top, and one that is missing is like the one opposite.
    const std::vector<std::string_view> sides = wordsOf((*this)[property]);
    std::size_t index = which == "top" ? 0 : which == "right" ? 1 : which == "bottom" ? 2 : 3;
    if (index >= sides.size())
        index = index == 3 && sides.size() > 1 ? 1 : 0;
    return sides.empty() ? std::string_view{} : sides[index];
}

bool HtmlTag::hasClass(std::string_view wanted) const
{
    return std::ranges::count(wordsOf((*this)["class"]), wanted) > 0;
}

bool HtmlTag::isBlock() const
{
    const std::string_view display = (*this)["display"];
    if (display == "block" || display == "flex" || display.starts_with("inline"))
        return !display.starts_with("inline");
    return isOneOf(" div p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption tr pre blockquote center address section "
                   "article aside nav main header footer figure figcaption details summary fieldset legend ");
}

bool HtmlTag::isOneOf(std::string_view names) const
{
    return names.find(' ' + name + ' ') != std::string_view::npos;
}

std::string_view takeWord(std::string_view& text, std::string_view stops)
{
    const std::string_view word = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(word.size());
    return word;
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    while (!text.empty()) {
        if (const std::string_view word = takeWord(text, " ,\t\r\n"); !word.empty())
            words.push_back(word);
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    return words;
}

HtmlTag takeTag(std::string_view& html)
{
    HtmlTag tag{.name = lowered(takeWord(html, " \t\r\n/>"))};
    for (skipAny(html, " \t\r\n/"); !html.empty() && !html.starts_with('>'); skipAny(html, " \t\r\n/")) {
        std::string& value = tag.properties[lowered(takeWord(html, " \t\r\n/>="))];
        skipAny(html, " \t\r\n");
        if (html.starts_with('='))
            value = withEntitiesResolved(takeAttributeValue(html));
    }
    takeUntil(html, '>');

    const std::string css(tag["style"]);
    for (std::string_view rest = css; !rest.empty();) {
        std::string_view declaration = takeUntil(rest, ';');
        const std::string key = lowered(trimmed(takeUntil(declaration, ':')));
        const std::string_view value = trimmed(takeUntil(declaration, '!'));
        tag.properties[key] = key == "font-family" || key == "font" ? std::string(value) : lowered(value);
    }
    return tag;
}

std::string withEntitiesResolved(std::string_view text)
{
    constexpr std::size_t longestName = 32;
    constexpr std::string_view letters = "#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string result(takeWord(text, "&"));
    while (!text.empty()) {
        text.remove_prefix(1);
        const std::string_view name = text.substr(0, text.substr(0, longestName).find_first_not_of(letters));
        const bool closed = text.substr(name.size()).starts_with(';');
        // Browsers know the oldest entities without their semicolon.
        const bool known = name == "nbsp" || name == "amp" || name == "lt" || name == "gt" || name == "quot";
        if (!name.empty() && name.size() < longestName && (closed || known)) {
            result += meaningOfEntity(name);
            text.remove_prefix(name.size() + (closed ? 1 : 0));
        } else {
            result += '&';
        }
        result += takeWord(text, "&");
    }
    return result;
}

} // namespace nearside::drawio
