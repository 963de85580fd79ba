#include "core/formats/drawio/holders.h"

#include "core/base/limits.h"
#include "core/figure/outline.h"
#include "core/scene/packed_tree.h"

#include <unordered_map>

namespace nearside::drawio {

Holders::Holders(const Scene& scene, std::span<const Slot> stack, Notes& notes) : scene_(scene), stack_(stack)
{
    for (std::size_t i = 0; i < stack.size(); ++i)
        nodes_.push_back({.box = scene.box(stack[i]), .backmost = i});
    addGroups();
    placeInContainers(notes);
}

std::vector<std::size_t> Holders::chainOf(std::size_t position) const
{
    std::vector<std::size_t> chain;
    if (nodes_[position].holds)
        chain.push_back(position);
    for (auto holder = nodes_[position].parent; holder; holder = nodes_[*holder].parent)
        chain.push_back(*holder);
    std::ranges::reverse(chain);
    // Nothing could read a deeper file. The root, the layer and an element's own texts take a level each.
    chain.resize(std::min<std::size_t>(chain.size(), limits::nesting - 3));
    return chain;
}

void Holders::addGroups()
{
    std::unordered_map<Id, std::size_t> numbers;
    for (std::size_t i = 0; i < stack_.size(); ++i) {
        std::size_t inner = i;
        for (const Id& group : scene_.page().ancestry(scene_[stack_[i]].extras->group)) {
            const auto [entry, isNew] = numbers.emplace(group, nodes_.size());
            if (isNew)
                nodes_.push_back({.group = group, .backmost = i});
            nodes_[inner].parent = entry->second;
            inner = entry->second;
            nodes_[inner].box = nodes_[inner].box.united(nodes_[i].box);
        }
    }
}

/// A cell has one parent, so a container takes what is in its own group or in none. What is in another group goes
/// along only if that whole group does.
void Holders::placeInContainers(Notes& notes)
{
    std::vector<PackedTree::Entry> entries;
    for (std::size_t i = 0; i < stack_.size(); ++i)
        if (isContainer(scene_[stack_[i]]))
            entries.push_back({PackedTree::Box::around(nodes_[i].box.grown(1)), static_cast<Slot>(i)});
    if (entries.empty())
        return;
    const PackedTree containers(std::move(entries));

    const std::vector<Node> grouped = nodes_;
    std::vector<std::optional<std::size_t>> round;
    for (const Node& node : grouped) {
        std::vector<Slot> candidates;
        containers.search(PackedTree::Box::around(Rect::around(node.box.centre(), 0)), candidates, stack_.size());
        round.push_back(innermostRound(node, candidates));
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const auto container = round[i];
        const auto group = grouped[i].parent;
        if (!container)
            continue;
        if (!group || group == grouped[*container].parent) {
            nodes_[i].parent = container;
            nodes_[*container].holds = true;
        } else if (round[*group] != container) {
            notes.add("Members that stay with their group, and do not move with their container",
                      i < stack_.size() ? scene_[stack_[i]].id : grouped[i].group);
        }
    }
}

/// As in the editor, a container carries what is in front of it and within it.
std::optional<std::size_t> Holders::innermostRound(const Node& node, std::span<const Slot> candidates) const
{
    std::optional<std::size_t> innermost;
    double least = std::numeric_limits<double>::infinity();
    for (const std::size_t candidate : candidates) {
        const Frame& frame = *scene_[stack_[candidate]].frame();
        const double area = frame.width * frame.height;
        const bool carries = candidate < node.backmost && frame.bounds().grown(1).encloses(node.box) &&
                             Rect{0, 0, 1, 1}.contains(frame.fractionOf(node.box.centre()));
        if (carries && (area < least || (area == least && candidate > innermost))) {
            innermost = candidate;
            least = area;
        }
    }
    return innermost;
}

} // namespace nearside::drawio
