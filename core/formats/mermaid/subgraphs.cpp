#include "core/formats/mermaid/subgraphs.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/directions.h"

namespace nearside::mermaid {

bool Subgraphs::takeStatement(LetterCase letters)
{
    const std::size_t start = in_.position();
    if (const auto direction = takeDirectionStatement(in_)) {
        (open_.empty() ? outerDirection_ : open_.back().direction) = direction;
    } else if (in_.takeKeyword("subgraph", letters)) {
        open(start);
    } else if (in_.takeKeyword("end", letters)) {
        if (open_.empty())
            in_.failAt(start, "a statement is expected here; \"end\" has no subgraph to close, and cannot be a name");
        close();
    } else {
        return false;
    }
    return true;
}

void Subgraphs::addMember(std::size_t node)
{
    if (!open_.empty())
        open_.back().members.push_back(node);
}

void Subgraphs::open(std::size_t start)
{
    builder_.checkDepth(open_.size() + 1);
    in_.skipSpaces();
    const auto quoted = in_.takeQuoted();
    std::string_view name = quoted ? *quoted : in_.takeText("[;");
    name = quoted ? name : trimmed(name.substr(0, name.find("%%")));
    in_.skipSpaces();
    const bool hasTitle = in_.take("[");
    Open opened;
    opened.title = readLabel(hasTitle ? takeBracketed(in_, {"]"}).text : name, Markup::Html, notes_);
    const bool isName = !name.empty() && (hasTitle || name.find_first_of(" \t\n`") == std::string_view::npos ||
                                          builder_.graph.kind == GraphKind::Entity);
    if (isName)
        opened.node = builder_.mention(name);
    if (isName && in_.take(":::"))
        builder_.takeClassSuffix(*opened.node);
    opened.heading = {start, in_.position()};
    in_.endStatement();
    open_.push_back(std::move(opened));
}

void Subgraphs::close()
{
    Open closing = std::move(open_.back());
    open_.pop_back();
    const std::size_t group = closing.node ? *closing.node : builder_.nodeNamed("subGraph" + std::to_string(closed_));
    ++closed_;
    std::vector<GraphNode>& nodes = builder_.graph.nodes;
    if (auto& mentions = nodes[group].mentions; !closing.node)
        mentions.insert(std::ranges::lower_bound(mentions, closing.heading.from, {}, &TextRange::from),
                        closing.heading);
    if (titles_.emplace(group, std::move(closing.title)).second)
        nodes[group].direction = closing.direction;
    for (const std::size_t member : closing.members)
        if (member != group && !nodes[member].parent)
            nodes[member].parent = group;
    addMember(group);
}

void Subgraphs::finish()
{
    if (!open_.empty())
        in_.failAt(open_.back().heading.from, "\"end\" is expected after this subgraph");
    for (auto& [node, title] : titles_)
        builder_.makeGroup(node, std::move(title));
}

BracketedText takeBracketed(Scanner& in, std::initializer_list<std::string_view> closers)
{
    const std::size_t start = in.position();
    in.skipBlank();
    BracketedText taken{std::string(in.takeQuoted().value_or(""))};
    const std::size_t unquoted = in.position();
    for (bool inTag = false; !in.atEnd(); in.advance()) {
        const char c = in.peek();
        if (isWordByte(c) || c == ' ')
            continue;
        const auto* closer = std::ranges::find_if(closers, [&](std::string_view each) { return in.sees(each); });
        if (closer != closers.end()) {
            taken.text += in.since(unquoted);
            taken.closer = closer - closers.begin();
            in.advance(closer->size());
            return taken;
        }
        inTag = c == '<' ? isAsciiWord(in.peek(1)) : inTag && c != '>';
        if (isOneOf(c, "[](){}") || (c == '"' && !inTag))
            break;
    }
    const std::string expected = "a closing " + inQuotes(*closers.begin());
    // The bracket that stopped it may belong to a later statement.
    if (in.since(unquoted).find('\n') != std::string_view::npos || in.atEnd()) {
        in.moveTo(in.since(start).find('"') == std::string_view::npos ? start : unquoted);
        in.takeText();
        in.failExpecting(expected);
    }
    in.failAt(in.position(), expected + " is expected here; a label with " + inQuotes(in.rest().substr(0, 1)) +
                                 " in it needs double quotes round it");
}

} // namespace nearside::mermaid
