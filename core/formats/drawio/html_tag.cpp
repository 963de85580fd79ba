#include "core/formats/drawio/html_tag.h"

#include "core/base/utf8.h"
#include "core/formats/drawio/cell_style.h"

#include <QRegularExpression>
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

} // namespace

std::string_view HtmlTag::operator[](std::string_view key) const
{
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view{} : found->second;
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
        tag.properties[key] = trimmed(takeUntil(declaration, '!'));
    }
    return tag;
}

// With no tag in `text`, Qt has nothing to load.
std::string withEntitiesResolved(std::string_view text)
{
    static const QRegularExpression entity("&#?\\w{1,32};");
    if (text.find('&') == std::string_view::npos)
        return std::string(text);
    const QString whole = QString::fromUtf8(text);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(whole)) {
        const QString meant =
            match.capturedView() == u"&nbsp;"
                ? QString(QChar::Nbsp)
                : QTextDocumentFragment::fromHtml('|' + match.captured() + '|').toPlainText().mid(1).chopped(1);
        result += whole.sliced(done, match.capturedStart() - done) + meant;
        done = match.capturedEnd();
    }
    return (result + whole.sliced(done)).toStdString();
}

} // namespace nearside::drawio
