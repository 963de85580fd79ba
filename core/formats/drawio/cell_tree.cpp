#include "core/formats/drawio/cell_tree.h"

#include "core/base/progress.h"
#include "core/formats/drawio/holders.h"
#include "core/formats/drawio/overlaps.h"

#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace nearside::drawio {
namespace {

/// A group that would need more pieces than this lets the rest of its members go.
constexpr int mostGroupPieces = 8;

/// The elements of a layer, by their positions in its stack.
struct Stack {
    const Scene& scene;
    std::span<const Slot> slotsInOrder;
    Notes& notes;
    Holders holders{scene, slotsInOrder, notes};
    /// For each element, the holders that it is still to be written within, from the innermost out.
    std::vector<std::vector<std::size_t>> pending;
    std::vector<std::vector<std::size_t>> covered; ///< Empty until some members are found to be apart.

    const Element& operator[](std::size_t position) const { return scene[slotsInOrder[position]]; }

    [[nodiscard]] bool isContainer(std::size_t holder) const { return holder < slotsInOrder.size(); }

    void findCovered()
    {
        covered = elementsCovered(scene, slotsInOrder);
        for (std::size_t position = 0; position < covered.size(); ++position)
            for (const std::size_t holder : holders.chainOf(position))
                if (isContainer(holder) && holder != position) // Even if the member only touches its outline.
                    covered[position].push_back(holder);
    }

    /// It follows its ends, whichever cell it is within.
    [[nodiscard]] bool isGluedAtBothEnds(std::size_t position) const
    {
        const auto* line = (*this)[position].as<LineBody>();
        return line && line->glue(End::Start) && line->glue(End::Finish);
    }
};

/// What becomes one cell among its siblings: an element, or a holder with its members.
struct Sibling {
    std::optional<std::size_t> holder;
    std::vector<std::size_t> members; ///< From back to front.
    int piece = 1;
};

std::vector<Sibling> siblingsAmong(std::span<const std::size_t> positions, const Stack& stack)
{
    std::vector<Sibling> siblings;
    std::unordered_map<std::size_t, std::size_t> byHolder;
    for (const std::size_t position : positions) {
        const auto& pending = stack.pending[position];
        const std::size_t index =
            pending.empty() ? siblings.size() : byHolder.emplace(pending.back(), siblings.size()).first->second;
        if (index == siblings.size())
            siblings.push_back({pending.empty() ? std::nullopt : std::optional(pending.back())});
        siblings[index].members.push_back(position);
    }
    return siblings;
}

/// Puts siblings in an order in which each element comes after all that it covers.
class SiblingSorter {
public:
    SiblingSorter(std::vector<Sibling> siblings, Stack& stack) : stack_(stack)
    {
        for (const Sibling& sibling : siblings)
            for (const std::size_t member : sibling.members)
                for (const std::size_t behind : stack.covered[member])
                    coveredBy_[behind].push_back(member);
        enqueue(std::move(siblings));
    }

    std::vector<Sibling> sorted()
    {
        while (!waiting_.empty()) {
            stopIfCancelled();
            if (ready_.empty())
                splitBackmost();
            else
                place(take(*ready_.begin()));
        }
        return std::move(placed_);
    }

private:
    struct Waiting {
        Sibling sibling;
        std::size_t obstacles = 0; ///< How often a member covers an element of another that is waiting.
    };

    void enqueue(std::vector<Sibling> siblings)
    {
        for (const Sibling& sibling : siblings)
            for (const std::size_t member : sibling.members)
                owners_[member] = sibling.members.front();
        for (Sibling& sibling : siblings) {
            const std::size_t key = sibling.members.front();
            const auto isObstacle = [&](std::size_t behind) {
                return owners_.contains(behind) && owners_[behind] != key;
            };
            std::size_t obstacles = 0;
            for (const std::size_t member : sibling.members)
                obstacles += std::ranges::count_if(stack_.covered[member], isObstacle);
            waiting_[key] = {std::move(sibling), obstacles};
            if (obstacles == 0)
                ready_.insert(key);
        }
    }

    Sibling take(std::size_t key)
    {
        Sibling sibling = std::move(waiting_.extract(key).mapped().sibling);
        ready_.erase(key);
        return sibling;
    }

    void place(Sibling sibling)
    {
        for (const std::size_t member : sibling.members)
            owners_.erase(member);
        for (const std::size_t member : sibling.members) {
            for (const std::size_t front : coveredBy_[member]) {
                const auto owner = owners_.find(front);
                const auto other = owner == owners_.end() ? waiting_.end() : waiting_.find(owner->second);
                if (other != waiting_.end() && --other->second.obstacles == 0)
                    ready_.insert(other->first);
            }
        }
        placed_.push_back(std::move(sibling));
    }

    /// No order keeps the holder whole, so it keeps the members that can come next.
    void splitBackmost()
    {
        const Sibling whole = take(waiting_.begin()->first);
        std::set<std::size_t> kept;
        const auto isClear = [&](std::size_t position) {
            return std::ranges::all_of(stack_.covered[position], [&](std::size_t behind) {
                return !owners_.contains(behind) || kept.contains(behind);
            });
        };
        Sibling rest{whole.holder, {}, whole.piece + 1};
        for (const std::size_t member : whole.members) {
            // A container takes in a connector that is in the way, which costs nothing.
            for (const std::size_t behind : stack_.covered[member])
                if (stack_.isContainer(*whole.holder) && waiting_.contains(behind) && stack_.pending[behind].empty() &&
                    stack_.isGluedAtBothEnds(behind) && isClear(behind))
                    kept.insert(take(behind).members.front());
            if (isClear(member))
                kept.insert(member);
            else
                rest.members.push_back(member);
        }
        place({whole.holder, {kept.begin(), kept.end()}});
        if (!rest.members.empty())
            requeue(std::move(rest));
    }

    /// A group may have another piece, but a container is written once, and lets go of the members that are left.
    void requeue(Sibling rest)
    {
        const auto isPlacedContainer = [&](std::size_t holder) {
            return stack_.isContainer(holder) && !owners_.contains(holder);
        };
        for (const std::size_t member : rest.members)
            if (std::erase_if(stack_.pending[member], isPlacedContainer) > 0 && !stack_.isGluedAtBothEnds(member))
                stack_.notes.add("Members written outside their container, to keep the stacking", stack_[member].id);
        const bool isGroup = !stack_.isContainer(*rest.holder);
        if (isGroup && rest.piece <= mostGroupPieces)
            return enqueue({std::move(rest)});
        if (isGroup)
            for (const std::size_t member : rest.members)
                stack_.pending[member].pop_back();
        enqueue(siblingsAmong(rest.members, stack_));
    }

    Stack& stack_;
    std::map<std::size_t, Waiting> waiting_;              ///< By the first member.
    std::set<std::size_t> ready_;                         ///< Those that have no obstacle.
    std::unordered_map<std::size_t, std::size_t> owners_; ///< The key in `waiting_` of each element not yet placed.
    std::unordered_map<std::size_t, std::vector<std::size_t>> coveredBy_;
    std::vector<Sibling> placed_;
};

std::vector<Branch> branchesOf(std::span<const std::size_t> positions, Stack& stack)
{
    std::vector<Sibling> siblings = siblingsAmong(positions, stack);
    const auto interleave = [](const Sibling& a, const Sibling& b) { return a.members.back() > b.members.front(); };
    if (std::ranges::adjacent_find(siblings, interleave) != siblings.end()) {
        if (stack.covered.empty())
            stack.findCovered();
        siblings = SiblingSorter(std::move(siblings), stack).sorted();
    }

    std::vector<Branch> branches;
    for (Sibling& sibling : siblings) {
        if (!sibling.holder) {
            branches.push_back({stack.slotsInOrder[sibling.members.front()]});
            continue;
        }
        for (const std::size_t member : sibling.members)
            if (!stack.pending[member].empty())
                stack.pending[member].pop_back();
        Branch branch{.group = stack.holders.groupNumbered(*sibling.holder)};
        if (stack.isContainer(*sibling.holder)) {
            branch.element = stack.slotsInOrder[*sibling.holder];
            std::erase(sibling.members, *sibling.holder);
        }
        branch.children = branchesOf(sibling.members, stack);
        branches.push_back(std::move(branch));
    }
    return branches;
}

} // namespace

std::vector<Branch> cellTreeOf(const Scene& scene, std::span<const Slot> stack, Notes& notes)
{
    Stack layer{scene, stack, notes};
    std::vector<std::size_t> positions(stack.size());
    std::iota(positions.begin(), positions.end(), 0);
    for (const std::size_t position : positions) {
        const std::vector<std::size_t> chain = layer.holders.chainOf(position);
        layer.pending.emplace_back(chain.rbegin(), chain.rend());
    }
    return branchesOf(positions, layer);
}

} // namespace nearside::drawio
