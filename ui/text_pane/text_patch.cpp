#include "ui/text_pane/text_patch.h"

#include "core/base/error.h"
#include "ui/text_pane/text_lines.h"
#include "ui/text_pane/text_repair.h"

namespace nearside {
namespace {

/// For each line of `own` that gives something, the line of `model` that gives the same.
std::map<std::size_t, std::size_t> counterpartLines(const PageText& own, const PageText& model)
{
    const TextLines ownLines(own.text);
    const TextLines modelLines(model.text);
    std::map<std::size_t, std::size_t> counterparts{{ownLines.header(), modelLines.header()}};
    const auto note = [&](TextRange mine, TextRange theirs) {
        if (mine.from != mine.to && theirs.from != theirs.to)
            counterparts.emplace(ownLines.lineAt(mine.from), modelLines.lineAt(theirs.from));
    };
    const Pairs nodes = pairNodes(own.graph, model.graph);
    const Pairs edges = pairEdges(own.graph, model.graph, nodes, Turning::Allowed);
    for (std::size_t edge = 0; edge < own.graph.edges.size() && own.graph.kind != GraphKind::MindMap; ++edge)
        if (const auto twin = edges.otherOf(edge))
            note(own.graph.edges[edge].mention, model.graph.edges[*twin].mention);
    for (std::size_t node = 0; node < own.graph.nodes.size() && own.graph.parts.empty(); ++node)
        if (const auto twin = nodes.otherOf(node);
            twin && !own.graph.nodes[node].mentions.empty() && !model.graph.nodes[*twin].mentions.empty())
            note(own.graph.nodes[node].mentions.front(), model.graph.nodes[*twin].mentions.front());
    for (std::size_t part = 0; part < std::min(own.graph.parts.size(), model.graph.parts.size()); ++part)
        note(own.graph.parts[part], model.graph.parts[part]);
    return counterparts;
}

/// How many lines at the start of two texts, and how many more at the end, say the same.
std::pair<std::size_t, std::size_t> commonEndsOf(const TextLines& a, const TextLines& b)
{
    const std::size_t shorter = std::min(a.size(), b.size());
    std::size_t head = 0;
    while (head < shorter && a.words(head) == b.words(head))
        ++head;
    std::size_t tail = 0;
    while (head + tail < shorter && a.words(a.size() - 1 - tail) == b.words(b.size() - 1 - tail))
        ++tail;
    return {head, tail};
}

/// A sequence's text, with the lines in which `is` differs from `was` in place of those that gave the same parts.
std::string spliced(const PageText& own, const PageText& was, const PageText& is)
{
    TextLines lines(own.text);
    const TextLines before(was.text);
    const TextLines after(is.text);
    std::map<std::size_t, std::size_t> ownLines{{before.size(), lines.size()}};
    for (std::size_t part = 0; part < std::min(own.graph.parts.size(), was.graph.parts.size()); ++part)
        ownLines.emplace(before.lineAt(was.graph.parts[part].from), lines.lineAt(own.graph.parts[part].from));
    const auto [head, tail] = commonEndsOf(before, after);
    const std::size_t from = ownLines.lower_bound(head)->second;
    std::size_t to = ownLines.lower_bound(before.size() - tail)->second;
    while (to > from && (lines.words(to - 1).empty() || lines.isComment(to - 1)))
        --to;
    for (std::size_t line = from; line < to; ++line)
        if (!lines.isComment(line))
            lines.drop(line);
    // The new lines are indented like the one whose place they take, and the writer's own indents stay among them.
    const std::string_view indent = lines.indent(std::min(from, lines.size() - 1));
    for (std::size_t line = head; line < after.size() - tail; ++line) {
        const std::size_t outdent = std::min(after.indent(head).size(), after.indent(line).size());
        lines.insertBefore(from, std::string(indent).append(after[line].substr(outdent)));
    }
    return lines.edited();
}

enum class OwnWording : std::uint8_t { Dropped, Kept };

/// The text of `is`, with the comments of `own` before the statements that they were before.
std::string rewritten(const PageText& own, const PageText& is, OwnWording wording)
{
    const TextLines ownLines(own.text);
    TextLines lines(is.text);
    const auto counterparts = counterpartLines(own, is);
    const bool keepsFrontMatter = own.graph.title == is.graph.title;
    for (std::size_t line = 0; line < lines.header() && keepsFrontMatter; ++line)
        lines.drop(line);
    std::set<std::size_t> taken;
    for (std::size_t line = 0; line < ownLines.size(); ++line) {
        const auto next = counterparts.lower_bound(line);
        const std::size_t place = next == counterparts.end() ? lines.size() : next->second;
        if (ownLines.isComment(line) || (line < ownLines.header() && keepsFrontMatter) ||
            (wording == OwnWording::Kept && ownLines.words(line).empty())) {
            lines.insertBefore(place, ownLines[line]);
        } else if (wording == OwnWording::Kept && counterparts.contains(line) && taken.insert(place).second) {
            lines.insertBefore(place, std::string(lines.indent(place)).append(ownLines.words(line)));
            lines.drop(place);
        }
    }
    return lines.edited();
}

/// Nothing unless the text says what `is` says, but for what is excused. A style is not worth a rewriting.
std::optional<PageText> checked(std::string text, const PageText& own, const PageText& is,
                                const Mismatches::Keys& excused)
{
    Graph graph = graphSaidBy(text);
    const Mismatches wrong(graph, is.graph, excused);
    if (!wrong.areOnlyOfStyle())
        return std::nullopt;
    const Pairs earlier = pairNodes(graph, own.graph);
    std::vector<Id> ids;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        const std::optional<std::size_t> twin = wrong.nodePairs.otherOf(node);
        ids.push_back(twin ? is.ids[*twin] : earlier.otherOf(node) ? own.ids[*earlier.otherOf(node)] : Id{});
    }
    return PageText{std::move(text), std::move(graph), std::move(ids)};
}

} // namespace

PageText patched(const PageText& own, const PageText& was, const PageText& is)
{
    if (own.text == was.text || own.text.empty())
        return is;
    Mismatches::Keys excused = Mismatches(own.graph, was.graph).keys;
    const Mismatches changed(was.graph, is.graph);
    for (const std::string& key : changed.keys)
        excused.erase(key);
    excused.erase("kind");

    // From the way that keeps most of the text to the way that keeps least.
    std::vector<std::function<std::string()>> ways;
    if (own.graph.kind == GraphKind::Sequence) {
        ways.emplace_back([&] { return spliced(own, was, is); });
    } else if (own.graph.kind == GraphKind::MindMap) {
        ways.emplace_back([&] { return rewritten(own, is, OwnWording::Kept); });
    } else if (own.graph.kind == is.graph.kind && TextLines(own.text).header() < TextLines(own.text).size()) {
        for (const Repair repair : {Repair::InPlace, Repair::EveryMention})
            ways.emplace_back([&, repair] { return repaired(own, is, excused, repair); });
    }
    ways.emplace_back([&] { return rewritten(own, is, OwnWording::Dropped); });
    for (const auto& way : ways) {
        try {
            if (std::optional<PageText> result = checked(way(), own, is, excused))
                return std::move(*result);
        } catch (const Error&) {
            continue; // That way made unsound text.
        }
    }
    return is;
}

std::string withUnfinishedLines(const std::string& text, const std::string& sound, const std::string& unfinished)
{
    if (sound == unfinished)
        return text;
    const TextLines before(sound);
    const TextLines typed(unfinished);
    TextLines lines(text);
    const auto [head, tail] = commonEndsOf(before, typed);
    Pairs kept(before.size(), lines.size());
    kept.joinBy([&](std::size_t line) { return '.' + std::string(before.words(line)); },
                [&](std::size_t line) { return '.' + std::string(lines.words(line)); });
    const auto replaced = std::views::iota(head, before.size() - tail);
    const bool fits = std::ranges::all_of(replaced, [&](std::size_t line) { return kept.otherOf(line).has_value(); });
    for (const std::size_t line : replaced)
        if (fits)
            lines.drop(*kept.otherOf(line));
    const std::size_t place = fits && head < before.size() ? kept.otherOf(head).value_or(lines.size()) : lines.size();
    for (std::size_t line = head; line < typed.size() - tail; ++line)
        lines.insertBefore(place, (fits ? "" : "%% ") + std::string(typed[line]));
    return lines.edited();
}

} // namespace nearside
