#include "ui/text_pane/page_text.h"

#include "core/formats/mermaid/mermaid.h"
#include "core/graph/origin.h"
#include "core/graph/pairing.h"

#include <QRegularExpression>

#include <unordered_set>

namespace nearside {
namespace {

constexpr int mostWordsInName = 3;
constexpr qsizetype longestName = 24;

/// True for what editors deal as ids: a number, or a long jumble of letters and digits.
bool looksRandom(const Id& id)
{
    static const QRegularExpression jumble(
        R"(^\d+$|^(?=[a-z0-9]{10}$)(.*\d[a-z]|.*[^aeiouy\d]{5})|^(?=\S{16})(.*?\d[a-zA-Z]){2})");
    return jumble.match(QString::fromStdString(id)).hasMatch();
}

/// What a node is called until it has words.
bool isStopgapName(const std::string& name)
{
    return name.size() > 1 && name.front() == 'n' && name.find_first_not_of("0123456789", 1) == std::string::npos;
}

/// "OrderService" for "Order service".
std::string nameFromWordsOf(const Element& node)
{
    static const QRegularExpression word(R"([\p{L}\p{N}]+)");
    const QString text = QString::fromStdString(node.labelCount() > 0 ? node.label(0).text() : "");
    QString name;
    auto words = word.globalMatch(text);
    for (int count = 0; count < mostWordsInName && words.hasNext(); ++count) {
        const QString next = words.next().captured();
        if (count > 0 && name.size() + next.size() > longestName)
            break;
        name += count == 0 ? next.left(longestName) : next.front().toUpper() + next.mid(1);
    }
    return name.toStdString();
}

void giveReadableNames(Graph& graph, const NodeNames& known)
{
    std::unordered_set<std::string> taken;
    std::vector<Element*> unnamed;
    for (GraphNode& node : graph.nodes) {
        Element& element = node.element;
        const auto name = known.find(element.id);
        if (name != known.end() &&
            !(isStopgapName(name->second) && looksRandom(element.id) && !nameFromWordsOf(element).empty()) &&
            taken.insert(name->second).second)
            element.id = name->second;
        else
            unnamed.push_back(&element);
    }
    std::unordered_map<std::string, std::size_t> lastNumbers;
    const auto needsName = [](const Element* one) { return one->extras->fromText.empty() && looksRandom(one->id); };
    // Those that have names of their own go first, and keep them.
    std::ranges::stable_partition(unnamed, std::not_fn(needsName));
    for (Element* element : unnamed) {
        const std::string words = needsName(element) ? nameFromWordsOf(*element) : nameIn(element->id);
        const std::string stem = words.empty() ? "n" : words;
        std::size_t& number = lastNumbers.try_emplace(stem, words.empty() ? 0 : 1).first->second;
        element->id = words;
        while (element->id.empty() || !taken.insert(element->id).second)
            element->id = stem + std::to_string(++number);
    }
}

} // namespace

NodeNames namesIn(const Graph& graph, const std::vector<Id>& ids)
{
    NodeNames names;
    for (std::size_t node = 0; node < ids.size(); ++node)
        names.emplace(ids[node], graph.nodes[node].element.id);
    return names;
}

Graph graphSaidBy(std::string_view text)
{
    std::size_t at = text.find_first_not_of(" \t\r\n");
    while (at != std::string_view::npos && text.substr(at).starts_with("%%"))
        at = text.find_first_not_of(" \t\r\n", text.find('\n', at));
    Notes ignored;
    return at == std::string_view::npos ? Graph{} : parseMermaid(text, ignored);
}

PageText textOf(Graph shown, const NodeNames& known)
{
    std::vector<Id> ids;
    ids.reserve(shown.nodes.size());
    for (const GraphNode& node : shown.nodes)
        ids.push_back(node.element.id);
    giveReadableNames(shown, known);
    Notes ignored;
    PageText written{writeMermaid(shown, ignored)};
    written.graph = graphSaidBy(written.text);
    const std::vector<Id> names = mermaidNamesIn(shown);
    Pairs pairs(written.graph.nodes.size(), shown.nodes.size());
    pairs.joinBy([&](std::size_t node) { return written.graph.nodes[node].element.id; },
                 [&](std::size_t node) { return names[node]; });
    if (shown.kind == GraphKind::Sequence && !written.graph.nodes.empty())
        pairs.join(0, 0);
    for (std::size_t node = 0; node < written.graph.nodes.size(); ++node)
        written.ids.push_back(pairs.otherOf(node) ? ids[*pairs.otherOf(node)] : Id{});
    return written;
}

} // namespace nearside
