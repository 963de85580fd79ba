#include "core/formats/mermaid/links.h"

#include "core/formats/mermaid/subgraphs.h"
#include "core/graph/looks.h"

namespace nearside::mermaid {
namespace {

Arrowhead takeLinkHead(Scanner& in, std::string_view arrow)
{
    return in.take(arrow) ? Arrowhead::Arrow
           : in.take("o") ? Arrowhead::Circle
           : in.take("x") ? Arrowhead::Cross
                          : Arrowhead::None;
}

std::string_view signOf(Arrowhead head, std::string_view arrow)
{
    return head == Arrowhead::None ? "" : head == Arrowhead::Circle ? "o" : head == Arrowhead::Cross ? "x" : arrow;
}

Arrowhead linkHeadLike(Arrowhead head)
{
    using enum Arrowhead;
    if (head == None || head == Circle || head == Cross)
        return head;
    return head == HollowCircle || head == HalfCircle ? Circle : head == Bar || head == Tick ? Cross : Arrow;
}

int takeRun(Scanner& in, char sign)
{
    const std::size_t count = in.takeWhile([&](char c) { return c == sign; }).size();
    return static_cast<int>(std::min<std::size_t>(count, longestLink + 2));
}

/// Takes what ends a link of that stroke, and is all of one that has no text within it.
bool takeLinkEnd(Scanner& in, Link& link)
{
    Scanner ahead = in;
    if (link.stroke == LinkStroke::Dotted) {
        ahead.take("-");
        link.length = takeRun(ahead, '.');
        if (link.length == 0 || !ahead.take("-"))
            return false;
        link.end = takeLinkHead(ahead, ">");
    } else {
        const int count = takeRun(ahead, link.stroke == LinkStroke::Thick ? '=' : '-');
        link.end = takeLinkHead(ahead, ">");
        link.length = count - (link.end == Arrowhead::None ? 2 : 1);
        if (link.length < 1)
            return false;
    }
    in = ahead;
    return true;
}

/// Starts after `--`, `==` or `-.`.
void takeInnerText(Scanner& in, Link& link)
{
    const std::string_view closer = link.stroke == LinkStroke::Dotted  ? "\".->\""
                                    : link.stroke == LinkStroke::Thick ? "\"==>\""
                                                                       : "\"-->\"";
    in.skipSpaces();
    if (in.peek() == '\n')
        in.failExpecting("the rest of a link such as " + std::string(closer));
    link.text = in.takeQuoted().value_or("");
    const std::size_t start = in.position();
    while (!in.atEnd()) {
        const std::string_view text = in.since(start);
        if (isOneOf(in.peek(), "-=.") && takeLinkEnd(in, link)) {
            link.text += text;
            return;
        }
        if (takeRun(in, '.') == 0)
            in.advance();
    }
    in.moveTo(start);
    in.takeText();
    in.failExpecting(closer);
}

} // namespace

Link Link::like(const Style& style)
{
    if (style.opacity == 0)
        return {.stroke = LinkStroke::Invisible};
    return {isDashed(style)            ? LinkStroke::Dotted
            : style.width >= thickEdge ? LinkStroke::Thick
                                       : LinkStroke::Plain,
            linkHeadLike(style.startArrow), linkHeadLike(style.endArrow)};
}

Element Link::element() const
{
    static const Element usual = usualEdge();
    Element edge = usual;
    if (stroke == LinkStroke::Plain && start == Arrowhead::None && end == Arrowhead::Arrow)
        return edge;
    Style& style = edge.style.edit();
    style.startArrow = start;
    style.endArrow = end;
    if (stroke == LinkStroke::Thick)
        style.width = thickEdge;
    else if (stroke == LinkStroke::Dotted)
        style.dash = Dash::Dashed;
    else if (stroke == LinkStroke::Invisible)
        makeInvisible(edge);
    return edge;
}

std::string Link::arrow() const
{
    const std::size_t ranks = std::clamp(length, 1, longestLink);
    const std::string line = stroke == LinkStroke::Dotted ? '-' + std::string(ranks, '.') + '-'
                                                          : std::string(ranks + (end == Arrowhead::None ? 2 : 1),
                                                                        "-=.~"[static_cast<int>(stroke)]);
    return std::string(signOf(start, "<")).append(line).append(signOf(end, ">"));
}

std::optional<Link> takeLink(Scanner& in)
{
    Scanner ahead = in;
    Link link;
    if (ahead.sees("~~~")) {
        link.stroke = LinkStroke::Invisible;
        link.length = takeRun(ahead, '~') - 2;
    } else {
        link.start = takeLinkHead(ahead, "<");
        link.stroke = ahead.sees("==")                      ? LinkStroke::Thick
                      : ahead.sees("-.") || ahead.sees(".") ? LinkStroke::Dotted
                                                            : LinkStroke::Plain;
        if (!takeLinkEnd(ahead, link)) {
            if (!ahead.take("--") && !ahead.take("==") && !ahead.take("-."))
                return std::nullopt;
            takeInnerText(ahead, link);
        }
    }
    in = ahead;
    ahead.skipBlank();
    if (ahead.take("|")) {
        link.text = takeBracketed(ahead, {"|"}).text;
        in = ahead;
    }
    link.length = std::min(link.length, longestLink);
    return link;
}

} // namespace nearside::mermaid
