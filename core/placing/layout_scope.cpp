#include "core/placing/layout_scope.h"

#include "core/document/references.h"
#include "core/edit/manipulation.h"
#include "core/figure/outline.h"
#include "core/placing/nesting.h"

namespace nearside {
namespace {

/// In a heap of more than this, nobody could tell what lies on what.
constexpr std::size_t mostOverlapping = 64;

double areaOfBox(const Rect& box)
{
    return box.width() * box.height();
}

class ScopeFinder {
public:
    ScopeFinder(const Scene& scene, const Selection& selection)
        : scene_(scene), page_(scene.page()), isChosen_(!selection.empty())
    {
        std::vector<Slot> all =
            isChosen_ ? withContents(scene, selection) : withoutHidden(scene, selectionOf(page_.backToFront()));
        all = withoutLocked(page_, std::move(all));
        // What is glued to something else follows that.
        std::erase_if(all, [&](Slot slot) { return hasReferences(scene[slot]) && scene[slot].extras->group.empty(); });
        std::vector<Unit> units = unitsOf(page_, all, {});
        for (const Unit& unit : units) {
            // A group with connectors within it is a diagram in itself, and may be all that there is to lay out.
            if (units.size() == 1 || std::ranges::any_of(unit.members, [&](Slot slot) { return joinsTwoBoxes(slot); }))
                for (const Slot slot : unit.members)
                    add({slot});
            else
                add(unit.members);
        }
        std::ranges::sort(all_, [&](const Movable& a, const Movable& b) {
            return page_.isBehind(a.members.front(), b.members.front());
        });
        for (std::size_t index = 0; index < all_.size(); ++index)
            for (const Slot slot : all_[index].members)
                indexOf_[slot] = index;
    }

    LayoutScope scope()
    {
        findParents();
        findConnected();
        LayoutScope scope;
        std::vector<std::optional<std::size_t>> carriers(all_.size());
        std::vector<std::size_t> newIndices(all_.size());
        for (std::size_t index = 0; index < all_.size(); ++index) {
            carriers[index] = carrierOf(index);
            if (carriers[index] == index) {
                newIndices[index] = scope.movables.size();
                scope.movables.push_back(all_[index]);
            }
        }
        for (std::size_t index = 0; index < all_.size(); ++index) {
            if (!carriers[index] || carriers[*carriers[index]] != carriers[index])
                continue;
            Movable& movable = scope.movables[newIndices[*carriers[index]]];
            if (carriers[index] != index)
                std::ranges::copy(all_[index].members, std::back_inserter(movable.members));
            else if (movable.parent)
                movable.parent = newIndices[*movable.parent];
            for (const Slot slot : all_[index].members)
                scope.movableOf[slot] = newIndices[*carriers[index]];
        }
        scope.connectors = std::move(connectors_);
        return scope;
    }

private:
    [[nodiscard]] bool joinsTwoBoxes(Slot slot) const
    {
        const auto* line = scene_[slot].as<LineBody>();
        return line && line->isConnector() &&
               std::ranges::all_of(line->routing->glue, [&](const std::optional<Glue>& glue) {
                   return glue && page_.elements.find(glue->element)->frame();
               });
    }

    void add(Selection members)
    {
        if (members.size() == 1 && hasReferences(scene_[members.front()]))
            return;
        const Rect box = boxOf(scene_, members);
        const auto main =
            std::ranges::find_if(members, [&](Slot slot) { return scene_[slot].frame() && scene_.box(slot) == box; });
        const std::optional<Slot> whole = main == members.end() ? std::nullopt : std::optional(*main);
        all_.push_back({std::move(members), box, whole});
    }

    void findParents()
    {
        std::vector<Slot> boxes;
        boxes.reserve(all_.size());
        for (const Movable& movable : all_)
            boxes.push_back(movable.main.value_or(movable.members.front()));
        const auto parents = containersOf(page_, boxes, [&](std::size_t index) { return all_[index].box; });
        for (std::size_t index = 0; index < all_.size(); ++index)
            if (parents[index] && all_[*parents[index]].members.size() == 1)
                all_[index].parent = parents[index];
    }

    void findConnected()
    {
        isConnected_.resize(all_.size());
        for (const Slot slot : page_.backToFront()) {
            const auto* line = scene_[slot].as<LineBody>();
            if (!line || scene_.isHidden(slot) || !line->glue(End::Start) || !line->glue(End::Finish))
                continue;
            const auto from = indexOf_.find(*page_.elements.slotOf(line->glue(End::Start)->element));
            const auto to = indexOf_.find(*page_.elements.slotOf(line->glue(End::Finish)->element));
            if (from == indexOf_.end() || to == indexOf_.end() || !scene_[from->first].frame() ||
                !scene_[to->first].frame() ||
                (from->second == to->second && (from != to || scene_[from->first].kind() == Kind::Solid)))
                continue;
            connectors_.push_back(slot);
            for (const std::size_t end : {from->second, to->second}) {
                isConnected_[end] = true;
                for (auto at = all_[end].parent; at && !all_[*at].holdsOthers; at = all_[*at].parent)
                    all_[*at].holdsOthers = true;
            }
        }
    }

    /// The movable that takes this one along, which may be itself. None if it stays.
    [[nodiscard]] std::optional<std::size_t> carrierOf(std::size_t index) const
    {
        while (all_[index].parent && !all_[*all_[index].parent].holdsOthers)
            index = *all_[index].parent;
        const Movable& own = all_[index];
        if (isConnected_[index] || own.holdsOthers)
            return index;
        const Element& element = scene_[own.main.value_or(own.members.front())];
        const bool isNode = element.frame() && element.labelCount() > 0 && !isFreeText(element);
        bool overlaps = false;
        const std::vector<Slot> near = scene_.unsortedIfFew(own.box, mostOverlapping);
        for (const Slot slot : selectionOf(near)) {
            const auto other = indexOf_.find(slot);
            if (other == indexOf_.end() || other->second == index || !scene_[slot].frame() || isContainer(scene_[slot]))
                continue;
            const Rect& box = all_[other->second].box;
            if (!isNode && isConnected_[other->second] && box.contains(own.box.centre()) &&
                areaOfBox(own.box) < areaOfBox(box))
                return other->second;
            // What is far larger than the shapes on it is a backdrop.
            overlaps = overlaps || (box.grown(-1).intersects(own.box) && areaOfBox(own.box) < 4 * areaOfBox(box));
        }
        const bool isFromText = !element.extras->fromText.empty() && element.extras->textRole != TextRole::Title;
        const bool moves = own.parent || isFromText || (isNode && (overlaps || near.empty())) ||
                           (isChosen_ && element.frame() && !isFreeText(element));
        return moves ? std::optional(index) : std::nullopt;
    }

    const Scene& scene_;
    const Page& page_;
    bool isChosen_;
    std::vector<Movable> all_; ///< Whether they are to move or not.
    std::unordered_map<Slot, std::size_t> indexOf_;
    std::vector<bool> isConnected_;
    std::vector<Slot> connectors_;
};

} // namespace

LayoutScope layoutScopeOf(const Scene& scene, const Selection& selection)
{
    return ScopeFinder(scene, selection).scope();
}

} // namespace nearside
