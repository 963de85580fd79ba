#include "core/formats/mermaid/names.h"

#include "core/base/utf8.h"
#include "core/formats/mermaid/scanner.h"

#include <QString>

namespace nearside {
namespace mermaid {
namespace {

struct NameRules {
    std::string_view keywords; ///< Each has a space on both sides. They are in lower case if any case counts.
    LetterCase letters;
    std::string_view inner; ///< What a name may have besides letters, digits and `_`.
};

/// By `GraphKind`. The names of classes and entities can be quoted, but only an entity's can then be a keyword.
constexpr auto nameRules = std::to_array<NameRules>({
    {" end graph flowchart subgraph style linkStyle classDef class click call href default interpolate swimlane "
     "accTitle accDescr _self _blank _parent _top ",
     LetterCase::Exact, ".-:/"},
    {" class classDef classDiagram cssClass namespace note style click call callback link href o accTitle accDescr "
     "_self _blank _parent _top ",
     LetterCase::Exact, ".- "},
    {" erdiagram style classdef class subgraph end one many to only zero optionally u acctitle accdescr ",
     LetterCase::Any, ".-/ !?'+,()@=:"},
    {" state note class classdef style click href default scale hide as end statediagram root acctitle accdescr ",
     LetterCase::Any, "."},
    {" mindmap ", LetterCase::Any, ""},
    {" participant actor box create destroy loop rect opt alt else par par_over and critical option break end left "
     "right links link properties details over note activate deactivate title autonumber off as sequencediagram "
     "acctitle accdescr ",
     LetterCase::Any, "."},
});

bool isKeyword(std::string_view word, GraphKind kind)
{
    const NameRules& rules = nameRules[static_cast<std::size_t>(kind)];
    word.remove_prefix(std::min(word.find_first_not_of("0123456789"), word.size()));
    QByteArray spaced = ' ' + QByteArrayView(word).toByteArray() + ' ';
    if (rules.letters == LetterCase::Any)
        spaced = spaced.toLower();
    return rules.keywords.find(spaced.constData()) != std::string_view::npos;
}

/// Mermaid has its own list of letters, from an old Unicode.
bool isKnownLetter(std::string_view character)
{
    if (character.size() == 1)
        return isAsciiWord(character.front());
    const QString text = QString::fromUtf8(character);
    return text.size() == 1 && text.front().isLetter() && text.front().unicodeVersion() <= QChar::Unicode_6_1 &&
           character != "ﬂ";
}

std::string withLettersOnly(std::string_view id, std::string_view inner)
{
    std::string name;
    while (!id.empty()) {
        const std::string_view character = firstCharacters(id, 1);
        id.remove_prefix(character.size());
        // A dash or a dot beside another sign would start a link, and three colons a class.
        const bool isBeforeWord = !id.empty() && isKnownLetter(firstCharacters(id, 1));
        const bool isInner =
            isOneOf(character.front(), inner) && isBeforeWord && (!name.empty() || isOneOf(character.front(), ".:/"));
        if (isKnownLetter(character) || isInner)
            name += character;
        else if (!name.empty() && !id.empty() && !name.ends_with('_'))
            name += '_';
    }
    return name;
}

/// Mermaid sees a keyword at the start of a name, and after a colon or a letter that is not ASCII.
std::string withoutKeywords(std::string_view name, GraphKind kind)
{
    const bool isQuotable = kind == GraphKind::Entity;
    std::string safe;
    Scanner in(name, {0, name.size()});
    while (!in.atEnd()) {
        safe += in.takeWhile([](char c) { return !isAsciiWord(c); });
        const bool startsToken = safe.empty() || safe.ends_with(':') || isBeyondAscii(safe.back());
        const std::string_view word = in.takeWhile(isAsciiWord);
        safe += word;
        const bool isDirection = word.size() >= 9 && equalIgnoringCase(word.substr(word.size() - 9), "direction");
        if (isDirection || (startsToken && !isQuotable && !word.empty() && isKeyword(word, kind)))
            safe += '_';
    }
    return safe;
}

/// Mermaid makes a CSS selector of a styled class's name, and fails if a word of that starts with a digit or a dot.
std::string asSelector(std::string_view name)
{
    std::string safe;
    for (const char c : name) {
        if ((isDigit(c) || c == '.') && (safe.empty() || isOneOf(safe.back(), ". ")))
            safe += '_';
        safe += c;
    }
    return safe;
}

} // namespace

std::string NamePool::claimLike(const std::string& name)
{
    if (claim(name))
        return name;
    for (std::size_t& number = lastNumbers_[name];;)
        if (std::string numbered = name + '_' + std::to_string(++number); claim(numbered))
            return numbered;
}

std::vector<std::string> namesFor(const std::vector<Id>& ids, GraphKind kind)
{
    NamePool pool;
    std::vector<std::string> names;
    std::vector<std::size_t> waiting;
    for (const Id& id : ids) {
        names.push_back(mermaidNameFor(id, kind));
        if (names.back() != id || !pool.claim(id))
            waiting.push_back(names.size() - 1);
    }
    for (const std::size_t index : waiting)
        names[index] = pool.claimLike(names[index]);
    return names;
}

std::vector<std::string> namesOfNodes(const Graph& graph, GraphKind kind)
{
    std::vector<Id> ids;
    ids.reserve(graph.nodes.size());
    for (const GraphNode& node : graph.nodes)
        ids.push_back(node.element.id);
    return namesFor(ids, kind);
}

bool isPlainName(std::string_view name, GraphKind kind)
{
    return !name.empty() && !isDigit(name.front()) && std::ranges::all_of(name, isAsciiWord) && !isKeyword(name, kind);
}

} // namespace mermaid

std::string mermaidNameFor(std::string_view id, GraphKind kind)
{
    const std::string name = mermaid::withLettersOnly(id, mermaid::nameRules[static_cast<std::size_t>(kind)].inner);
    if (name.empty())
        return "node";
    return mermaid::withoutKeywords(kind == GraphKind::Class ? mermaid::asSelector(name) : name, kind);
}

} // namespace nearside
