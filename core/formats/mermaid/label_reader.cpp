#include "core/base/utf8.h"
#include "core/formats/drawio/html_tag.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/mermaid/emphasis.h"
#include "core/formats/mermaid/entities.h"
#include "core/formats/mermaid/formulas.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/scanner.h"

#include <QByteArray>

namespace nearside::mermaid {
namespace {

constexpr std::string_view htmlTags =
    " a abbr b big blockquote center cite code dd del div dl dt em font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark "
    "nobr ol p pre s samp script small span strike strong style sub sup svg table tbody td th thead tr tt u ul var "
    "wbr ";

struct TagAhead {
    std::size_t length = 0; ///< Zero if there is none.
    bool isBreak = false;
};

TagAhead tagAt(std::string_view text)
{
    const std::size_t end = text.starts_with('<') ? text.find_first_of("<>", 1) : std::string_view::npos;
    if (end == std::string_view::npos || text[end] == '<')
        return {};
    std::string_view inside = text.substr(1, end - 1);
    inside.remove_prefix(inside.starts_with('/') ? 1 : 0);
    const std::string_view name = drawio::takeWord(inside, " \t\n/");
    if (equalIgnoringCase(name, "br"))
        return {end + 1, true};
    const drawio::HtmlTag tag{QByteArrayView(name).toByteArray().toLower().toStdString()};
    return {!name.empty() && tag.isOneOf(htmlTags) ? end + 1 : 0};
}

/// The length of the icon, such as `fa:fa-car`, that `text` starts with, or 0.
std::size_t iconLength(std::string_view text)
{
    Scanner in(text, {0, text.size()});
    if (!in.take("fa"))
        return 0;
    in.advance(isOneOf(in.peek(), "bklrs") ? 1 : 0);
    const bool isIcon = in.take(":fa-") && !in.takeWhile([](char c) { return isAsciiWord(c) || c == '-'; }).empty();
    return isIcon ? in.position() : 0;
}

/// Takes an entity in Mermaid's spelling or in HTML's, if one starts here.
std::optional<std::string> takeEntity(Scanner& in)
{
    if (!isOneOf(in.peek(), "#&"))
        return std::nullopt;
    Scanner ahead = in;
    const bool isHtml = ahead.take("&");
    const bool isCode = ahead.take("#") && isHtml && isOneOf(ahead.peek(), "0123456789");
    const std::string_view name =
        ahead.takeWhile([&](char each) { return isCode ? isOneOf(each, "0123456789") : isAsciiWord(each); });
    // Browsers know codes, and the oldest entities, without their semicolon.
    const bool isOld =
        isCode || (isHtml && (name == "nbsp" || name == "amp" || name == "lt" || name == "gt" || name == "quot"));
    auto character = !name.empty() && (ahead.take(";") || isOld) ? characterNamed(name) : std::nullopt;
    if (character)
        in = ahead;
    return character;
}

/// Gathers a label both as plain text and as HTML. Most labels have no tag, and so need no slow reading of HTML.
class LabelReader {
public:
    LabelReader(std::string_view text, Markup markup, Notes& notes)
        : in_(text, {0, text.size()}), markup_(markup), notes_(notes)
    {}

    Label read()
    {
        while (!in_.atEnd())
            takePiece();
        if (!hasTags_)
            return Label::plain(plain_);
        // A browser takes the last break only to end its line.
        return drawio::readHtml(html_ + "<br>", {}, {}, notes_);
    }

private:
    void takePiece()
    {
        const bool isRich = hasFormatting(markup_);
        const TagAhead tag = tagAt(in_.rest());
        if (tag.isBreak || in_.peek() == '\n' || (markup_ == Markup::Html && in_.sees("\\n"))) {
            if (in_.peek() == '\n') // Blank lines count for nothing.
                in_.takeWhile([](char each) { return each == '\n' || isSpace(each); });
            else
                in_.advance(tag.isBreak ? tag.length : 2);
            addBreak();
        } else if (tag.length > 0 && isRich) {
            html_ += in_.rest().substr(0, tag.length);
            hasTags_ = true;
            in_.advance(tag.length);
        } else if (const std::size_t icon = isRich ? iconLength(in_.rest()) : 0; icon > 0) {
            notes_.add("Icons left out", in_.rest().substr(0, icon));
            in_.advance(icon);
        } else if (!in_.takeWhile(isSpace).empty()) {
            spaceWaits_ = !plain_.empty() && !plain_.ends_with('\n');
            html_ += ' ';
        } else if (const auto character = takeEntity(in_)) {
            addLiteral(*character);
        } else {
            const std::size_t start = in_.position();
            if (in_.takeWhile(isWordByte).empty())
                in_.advance();
            addLiteral(in_.since(start));
        }
    }

    void addBreak()
    {
        plain_ += '\n';
        html_ += "<br>";
        spaceWaits_ = false;
    }

    void addLiteral(std::string_view text)
    {
        if (text == "\n" || text == "\r")
            return addBreak();
        plain_.append(std::exchange(spaceWaits_, false) ? " " : "").append(text);
        if (text == " " || text == "\t")
            html_.append("<span style='white-space:pre-wrap'>").append(text).append("</span>");
        else
            html_ += text == "<" ? "&lt;" : text == "&" ? "&amp;" : text;
    }

    Scanner in_;
    Markup markup_;
    Notes& notes_;
    std::string plain_;
    std::string html_;
    bool spaceWaits_ = false;
    bool hasTags_ = false;
};

} // namespace

Label readLabel(std::string_view text, Markup markup, Notes& notes)
{
    text = trimmed(text);
    if (hasFormatting(markup) && text.size() > 1 && text.starts_with('`') && text.ends_with('`')) {
        text = trimmed(text.substr(1, text.size() - 2));
        markup = Markup::Markdown;
    }
    const auto isMarkup = [](char c) { return !isWordByte(c) && isOneOf(c, "<&#\\:*$\t\n"); };
    const bool mayEmphasise = markup == Markup::Markdown && text.find_first_of("*_\\\n") != std::string_view::npos;
    if (!mayEmphasise && std::ranges::none_of(text, isMarkup) && text.find("  ") == std::string_view::npos)
        return Label::plain(text);
    FormulaShelf formulas;
    const std::string shelved = withFormulasShelved(text, markup, formulas);
    return formulas.restoredIn(LabelReader(mayEmphasise ? withEmphasisAsHtml(shelved) : shelved, markup, notes).read());
}

} // namespace nearside::mermaid
