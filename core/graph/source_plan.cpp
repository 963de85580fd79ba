#include "core/graph/source_plan.h"

#include "core/figure/outline.h"
#include "core/graph/following.h"
#include "core/graph/looks.h"
#include "core/graph/origin.h"
#include "core/graph/page_graph.h"
#include "core/graph/pairing.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {
namespace {

/// What is on a hidden layer is part of it, or the source would add that a second time.
Graph wholeGraphOf(Page page, GraphKind wanted)
{
    for (Layer& layer : page.header.layers)
        layer.visible = true;
    if (wanted == GraphKind::Sequence)
        for (const Slot slot : page.backToFront())
            if (page.elements[slot].kind() == Kind::Sequence)
                return {.kind = wanted, .nodes = {{.element = page.elements[slot]}}};
    return graphOf(page);
}

/// An earlier source, as far as can be told: like `now`, but like the element in all that is to follow.
Element earlierWording(const Element& element, Element now, const Differences& changed)
{
    const bool isOtherSort = element.kind() != now.kind() || isContainer(element) != isContainer(now);
    if (now.kind() == Kind::Sequence ? changed.form || changed.words : changed.form && isOtherSort)
        return element;
    if (changed.form)
        now = withFormOf(std::move(now), element);
    return changed.words ? withWordsOf(std::move(now), element) : now;
}

/// Two nodes are the same if nothing else has their words. The source has renamed it, or it was drawn by hand and
/// the source calls it as the Text pane does.
Pairs withRenamedNodes(Pairs pairs, const Graph& source, const Graph& shown)
{
    std::unordered_map<std::string, int> uses;
    for (const Graph* graph : {&source, &shown})
        for (const GraphNode& node : graph->nodes)
            ++uses[node.element.text()];
    const auto rareWordsOf = [&](const Element& node) { return uses[node.text()] == 2 ? node.text() : ""; };
    pairs.joinBy([&](std::size_t node) { return rareWordsOf(source.nodes[node].element); },
                 [&](std::size_t node) { return rareWordsOf(shown.nodes[node].element); });
    return pairs;
}

class SourcePlanner {
public:
    SourcePlanner(const Page& page, const Graph& source, const SourceLanguage& language)
        : page_(page), source_(source), language_(language), shown_(wholeGraphOf(page, source.kind)),
          names_(language.namesIn(shown_)), namesakes_(pairNodes(source, shown_, names_)),
          nodes_(withRenamedNodes(namesakes_, source, shown_)),
          edges_(pairEdges(source, shown_, nodes_, Turning::Allowed))
    {}

    UpdatePlan run(bool byMarks)
    {
        UpdatePlan plan{.marks = byMarks || page_.elements.empty()};
        for (std::size_t node = 0; node < source_.nodes.size(); ++node)
            plan.nodes.push_back(tieOfNode(node));
        for (std::size_t edge = 0; edge < source_.edges.size(); ++edge)
            plan.edges.push_back(tieOfEdge(edge));
        plan.title = tieOfTitle();
        plan.removed = byMarks ? markedAndLacking(plan) : connectedAndLacking();
        return plan;
    }

private:
    /// What the page would say, paired with what it shows.
    struct Retelling {
        Graph graph;
        Pairs nodes;
        Pairs edges;
    };

    const Retelling& retelling()
    {
        if (!retelling_) {
            Graph graph = shown_.nodes.empty() ? Graph{} : language_.retold(shown_);
            Pairs nodes = pairNodes(graph, shown_, names_);
            Pairs edges = pairEdges(graph, shown_, nodes, Turning::Allowed);
            retelling_ = Retelling{std::move(graph), std::move(nodes), std::move(edges)};
        }
        return *retelling_;
    }

    /// In what the source differs both from the element's mark, and from what the page would say of it.
    static Differences changesTo(const Element& element, const std::string& digest, const auto& retoldDigest)
    {
        const std::string& mark = element.extras->fromText;
        Differences changed = mark.empty() ? Differences{true, true, true} : differencesOf(mark, digest);
        if (changed.form || changed.words) {
            const Differences seen = differencesOf(retoldDigest(), digest);
            changed.form = changed.form && seen.form;
            changed.words = changed.words && seen.words;
        }
        return changed;
    }

    std::optional<Tie> tieOfNode(std::size_t node)
    {
        const std::optional<std::size_t> twin = nodes_.otherOf(node);
        if (!twin)
            return std::nullopt;
        const Element& element = shown_.nodes[*twin].element;
        const auto retold = [&]() -> const Element& {
            const std::optional<std::size_t> index = retelling().nodes.ownOf(*twin);
            return index ? retelling().graph.nodes[*index].element : element;
        };
        const Differences changed = changesTo(element, digestOf(source_, node), [&] { return digestOf(retold()); });
        const bool isSequence = element.kind() == Kind::Sequence && (changed.form || changed.words);
        return Tie{.element = element,
                   .said = earlierWording(isSequence ? retold() : element, source_.nodes[node].element, changed),
                   .changesGroup = changed.group,
                   .takesName = !namesakes_.otherOf(node)};
    }

    std::optional<Tie> tieOfEdge(std::size_t edge)
    {
        const std::optional<std::size_t> twin = edges_.otherOf(edge);
        if (!twin)
            return std::nullopt;
        const GraphEdge& said = source_.edges[edge];
        const Element& element = *page_.elements.find(shown_.edges[*twin].element.id);
        const bool turned = isTurned(said, shown_.edges[*twin], nodes_);
        const Element seen = turned ? turnedRound(element) : element;
        const Differences changed = changesTo(element, digestOf(said.element), [&] {
            const std::optional<std::size_t> index = retelling().edges.ownOf(*twin);
            if (!index)
                return digestOf(seen);
            const GraphEdge& retold = retelling().graph.edges[*index];
            const bool runsAlike = isTurned(retold, shown_.edges[*twin], retelling().nodes) == turned;
            return digestOf(runsAlike ? retold.element : turnedRound(retold.element));
        });
        const auto namesRow = [](const GraphEnd& end) { return std::holds_alternative<Glue::Row>(end.spot); };
        return Tie{.element = element,
                   .said = earlierWording(seen, said.element, changed),
                   .changesSpots = namesRow(said.from) || namesRow(said.to),
                   .isTurned = turned};
    }

    std::optional<Tie> tieOfTitle()
    {
        const Element* title = titleElementOf(page_);
        if (!title || source_.title.empty())
            return std::nullopt;
        const Element said = usualTitle(source_.title);
        const Differences changed =
            changesTo(*title, digestOf(said), [&] { return digestOf(usualTitle(retelling().graph.title)); });
        return Tie{*title, changed.words ? withWordsOf(said, *title) : said};
    }

    [[nodiscard]] std::vector<Id> markedAndLacking(const UpdatePlan& plan) const
    {
        std::unordered_set<Id> tied{plan.title ? plan.title->element.id : Id{}};
        for (const auto* ties : {&plan.nodes, &plan.edges})
            for (const std::optional<Tie>& tie : *ties)
                if (tie)
                    tied.insert(tie->element.id);
        std::vector<Id> lacking;
        for (const Element& element : page_.elements.all())
            if (!element.extras->fromText.empty() && !tied.contains(element.id))
                lacking.push_back(element.id);
        return lacking;
    }

    /// What the language cannot say is not lacking.
    std::vector<Id> connectedAndLacking()
    {
        std::vector<Id> lacking;
        for (std::size_t edge = 0; edge < shown_.edges.size(); ++edge) {
            if (edges_.ownOf(edge) || !retelling().edges.ownOf(edge))
                continue;
            lacking.push_back(shown_.edges[edge].element.id);
            for (const std::size_t node : {shown_.edges[edge].from.node, shown_.edges[edge].to.node})
                if (!nodes_.ownOf(node))
                    lacking.push_back(shown_.nodes[node].element.id);
        }
        return lacking;
    }

    const Page& page_;
    const Graph& source_;
    const SourceLanguage& language_;
    Graph shown_;
    std::vector<Id> names_;
    Pairs namesakes_;
    Pairs nodes_;
    Pairs edges_;
    std::optional<Retelling> retelling_;
};

} // namespace

UpdatePlan planFor(const Page& page, const Graph& source, const SourceLanguage& language, bool byMarks)
{
    return SourcePlanner(page, source, language).run(byMarks);
}

} // namespace nearside
