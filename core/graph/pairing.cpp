#include "core/graph/pairing.h"

#include "core/figure/outline.h"
#include "core/graph/origin.h"

#include <unordered_map>

namespace nearside {
namespace {

std::string sortOf(const Element& node)
{
    if (const auto* shape = node.as<ShapeBody>(); shape && node.extras->textRole == TextRole::State)
        return shape->shape;
    return node.kind() == Kind::Sequence ? "sequence" : std::string(nameOf(node.extras->textRole));
}

std::string keyOfEnds(std::optional<std::size_t> from, std::optional<std::size_t> to)
{
    return from && to ? std::to_string(*from) + ' ' + std::to_string(*to) + ' ' : "";
}

std::string keyOfHeads(Arrowhead first, Arrowhead second)
{
    return {first == Arrowhead::None ? '-' : '>', second == Arrowhead::None ? '-' : '>'};
}

} // namespace

bool isNameless(const Element& node)
{
    const TextRole role = node.extras->textRole;
    return role == TextRole::Note || role == TextRole::Topic || node.kind() == Kind::Sequence ||
           (role == TextRole::State && node.labelCount() == 0 && !isContainer(node));
}

void Pairs::join(std::size_t own, std::size_t other)
{
    if (others_[own])
        owns_[*others_[own]].reset();
    if (owns_[other])
        others_[*owns_[other]].reset();
    others_[own] = other;
    owns_[other] = own;
}

void Pairs::joinBy(const Key& ownKey, const Key& otherKey)
{
    std::unordered_map<std::string, std::vector<std::size_t>> waiting; // Each list has its first at the back.
    for (std::size_t other = owns_.size(); other-- > 0;)
        if (std::string key = owns_[other] ? "" : otherKey(other); !key.empty())
            waiting[std::move(key)].push_back(other);
    for (std::size_t own = 0; own < others_.size() && !waiting.empty(); ++own) {
        const auto found = others_[own] ? waiting.end() : waiting.find(ownKey(own));
        if (found == waiting.end() || found->second.empty())
            continue;
        join(own, found->second.back());
        found->second.pop_back();
    }
}

Pairs pairNodes(const Graph& own, const Graph& other, std::span<const Id> spelled)
{
    Pairs pairs(own.nodes.size(), other.nodes.size());
    const auto joinBy = [&](const auto& ownKey, const auto& otherKey) {
        pairs.joinBy([&](std::size_t index) { return ownKey(own.nodes[index].element); },
                     [&](std::size_t index) { return otherKey(other.nodes[index].element); });
    };
    const auto id = [](const Element& node) { return node.id; };
    const auto words = [](const Element& node) { return isNameless(node) ? sortOf(node) + ' ' + node.text() : ""; };
    const auto idAndWords = [&](const Element& node) { return isNameless(node) ? words(node) + nameIn(node.id) : ""; };
    const auto spokenWords = [&](const Element& node) { return node.labelCount() > 0 ? words(node) : ""; };
    const auto sort = [](const Element& node) {
        return isNameless(node) && node.extras->textRole != TextRole::Topic ? sortOf(node) : "";
    };
    joinBy(idAndWords, idAndWords);
    joinBy(spokenWords, spokenWords);
    joinBy(id, id);
    if (!spelled.empty())
        pairs.joinBy([&](std::size_t node) { return own.nodes[node].element.id; },
                     [&](std::size_t node) { return spelled[node]; });
    joinBy(id, [](const Element& node) { return nameIn(node.id); });
    joinBy(sort, sort);
    // A shape that was drawn by hand is written as a topic too, and then has only its words to go by.
    if (own.kind == GraphKind::MindMap && other.kind == GraphKind::MindMap) {
        const auto text = [](const Element& node) { return node.text(); };
        joinBy(text, text);
    }
    return pairs;
}

Pairs pairEdges(const Graph& own, const Graph& other, const Pairs& nodes, Turning turning)
{
    Pairs pairs(own.edges.size(), other.edges.size());
    const auto joinBy = [&](bool turned, const auto& detailOf) {
        const auto keyOf = [&](const std::string& ends, const Element& edge, bool isOwn) {
            const Style& style = *edge.style;
            const std::string heads =
                isOwn ? keyOfHeads(style.endArrow, style.startArrow) : keyOfHeads(style.startArrow, style.endArrow);
            return ends.empty() ? "" : ends + (turned ? heads : "") + detailOf(edge);
        };
        pairs.joinBy(
            [&](std::size_t index) {
                const GraphEdge& edge = own.edges[index];
                const auto from = nodes.otherOf(edge.from.node);
                const auto to = nodes.otherOf(edge.to.node);
                return keyOf(turned ? keyOfEnds(to, from) : keyOfEnds(from, to), edge.element, true);
            },
            [&](std::size_t index) {
                const GraphEdge& edge = other.edges[index];
                return keyOf(keyOfEnds(edge.from.node, edge.to.node), edge.element, false);
            });
    };
    const auto text = [](const Element& edge) { return edge.text(); };
    const auto nothing = [](const Element&) { return std::string(); };
    const auto digest = [](const Element& edge) {
        return edge.extras->fromText.empty() ? digestOf(edge) : edge.extras->fromText;
    };
    joinBy(false, [&](const Element& edge) { return edge.id.empty() ? digest(edge) : nameIn(edge.id); });
    joinBy(false, digest);
    joinBy(false, text);
    if (turning == Turning::Allowed)
        joinBy(true, text);
    joinBy(false, nothing);
    if (turning == Turning::Allowed)
        joinBy(true, nothing);
    return pairs;
}

} // namespace nearside
