#include "core/compare/containment.h"

#include "core/compare/enclosures.h"
#include "core/document/validity.h"
#include "core/edit/manipulation.h"

#include <unordered_map>

namespace nearside {
namespace {

bool nearlyEqual(Vector a, Vector b)
{
    constexpr double tolerance = 1e-6;
    return std::abs(a.x - b.x) <= tolerance && std::abs(a.y - b.y) <= tolerance;
}

/// How far the element moved, or nothing if it was also resized or turned.
std::optional<Vector> shiftBetween(const Element& from, const Element& to)
{
    const Rect before = ownBoundsOf(from);
    const Rect after = ownBoundsOf(to);
    const Vector shift = after.topLeft() - before.topLeft();
    const bool turned = from.frame() && to.frame() && from.frame()->rotation != to.frame()->rotation;
    return !turned && nearlyEqual(after.bottomRight() - before.bottomRight(), shift) ? std::optional(shift)
                                                                                     : std::nullopt;
}

/// True if the base lacks the element, or has it elsewhere.
bool isNewlyPlaced(const Element& element, const Page& base)
{
    const Element* old = base.elements.find(element.id);
    return !old || ownBoundsOf(*old) != ownBoundsOf(element);
}

bool hasAllVersions(const PageDraft& page)
{
    return page.versions.base && page.versions.ours && page.versions.theirs;
}

/// Takes what one side placed along with the containers and groups that the other side moved.
class Carrier {
public:
    Carrier(PageDraft& page, const Page& side, const Page& other)
        : page_(page), base_(*page.versions.base), side_(side), other_(other)
    {}

    void followContainers()
    {
        const Enclosures enclosures(side_);
        const std::unordered_set<Id> movedAlone = containersMovedAlone();
        // From back to front, so that a container that is carried takes its own contents along.
        for (const Slot slot : side_.backToFront()) {
            const Element& element = side_.elements[slot];
            const Enclosure enclosure = enclosures.of(element);
            const Element* container = enclosure.carries ? page_.result.elements.find(enclosure.id) : nullptr;
            if (!container || movedAlone.contains(enclosure.id) || !isNewlyPlaced(element, base_))
                continue;
            if (const auto shift = shiftBetween(*side_.elements.find(enclosure.id), *container))
                carry(element, *shift);
        }
    }

    void followGroups()
    {
        const std::unordered_map<Id, GroupMove> moves = groupMoves();
        for (const Element& element : side_.elements.all()) {
            const Element* merged = page_.result.elements.find(element.id);
            const Id group = merged && merged->extras->group == element.extras->group ? groupJoinedBy(element) : Id{};
            if (group.empty())
                continue;
            const auto move = moves.find(group);
            const std::string joined = "one side put it in " + titleOf(*base_.groups.find(group));
            if (!other_.groups.find(group))
                page_.addConflict(element, joined + ", which the other side removed");
            else if (move != moves.end() && !move->second.someStayed && !follows(element, move->second.shift))
                page_.addConflict(element, joined + ", which the other side moved, resized or turned");
        }
    }

private:
    /// What the merge does to the members that a group had already.
    struct GroupMove {
        std::optional<Vector> shift; ///< If it is the same for all.
        bool someStayed = false;
    };

    /// Moves the merged element, unless the other side placed it too, or it is locked.
    void carry(const Element& element, Vector shift)
    {
        const Element* merged = page_.result.elements.find(element.id);
        const Element* rival = other_.elements.find(element.id);
        if (!merged || shift == Vector{} || ownBoundsOf(*merged) != ownBoundsOf(element) ||
            page_.result.isLocked(*merged) || (rival && isNewlyPlaced(*rival, base_)))
            return;
        if (Element moved = transformed(*merged, Transform::translation(shift)); isWithinLimits(moved))
            page_.result.elements.put(std::move(moved));
    }

    /// Carries a new member if need be. True if it then sits in its group as its side had it.
    bool follows(const Element& member, std::optional<Vector> shift)
    {
        if (ownBoundsOf(member).empty())
            return true;
        if (!shift)
            return false;
        carry(member, *shift);
        const auto own = shiftBetween(member, *page_.result.elements.find(member.id));
        return own && nearlyEqual(*own, *shift);
    }

    /// Those that the other side moved, leaving some of their contents where they were.
    [[nodiscard]] std::unordered_set<Id> containersMovedAlone() const
    {
        const Enclosures enclosures(base_);
        std::unordered_set<Id> containers;
        for (const Element& element : other_.elements.all()) {
            if (isNewlyPlaced(element, base_))
                continue;
            const Enclosure enclosure = enclosures.of(*base_.elements.find(element.id));
            if (const Element* moved = other_.elements.find(enclosure.id);
                enclosure.carries && moved && isNewlyPlaced(*moved, base_))
                containers.insert(enclosure.id);
        }
        return containers;
    }

    /// The innermost of the base's groups that the side has put the element in, if any.
    [[nodiscard]] Id groupJoinedBy(const Element& element) const
    {
        const Element* old = base_.elements.find(element.id);
        const std::vector<Id> before = old ? base_.ancestry(old->extras->group) : std::vector<Id>{};
        for (const Id& group : side_.ancestry(element.extras->group))
            if (base_.groups.find(group) && std::ranges::find(before, group) == before.end())
                return group;
        return {};
    }

    [[nodiscard]] std::unordered_map<Id, GroupMove> groupMoves() const
    {
        std::unordered_map<Id, GroupMove> moves;
        for (const Element& old : base_.elements.all()) {
            const Element* own = old.extras->group.empty() ? nullptr : side_.elements.find(old.id);
            const Element* merged = own ? page_.result.elements.find(old.id) : nullptr;
            if (!merged || ownBoundsOf(*own).empty())
                continue;
            const auto shift = shiftBetween(*own, *merged);
            for (const Id& group : base_.ancestry(old.extras->group)) {
                GroupMove& move = moves.try_emplace(group, GroupMove{shift}).first->second;
                move.someStayed = move.someStayed || shift == Vector{};
                if (!shift || (move.shift && !nearlyEqual(*shift, *move.shift)))
                    move.shift.reset();
            }
        }
        return moves;
    }

    PageDraft& page_;
    const Page& base_;
    const Page& side_;
    const Page& other_;
};

/// A table or a sequence may need more room for both sides' parts than for either's. A container that both have it in
/// grows by as much as it then sticks out, and keeps the margin that it had.
void growContainers(PageDraft& page)
{
    const Enclosures ours(*page.versions.ours);
    const Enclosures theirs(*page.versions.theirs);
    for (const Slot slot : page.result.elements.usedSlots()) {
        const Element& merged = page.result.elements[slot];
        const Versions<Element> element = merged.isCompound() ? page.versionsOf(merged.id) : Versions<Element>{};
        if (!element.ours || !element.theirs || ours.of(*element.ours) != theirs.of(*element.theirs))
            continue;
        const Element* container = page.result.elements.find(ours.of(*element.ours).id);
        const Rect place = ownBoundsOf(merged);
        if (!container || container->frame()->rotation != 0 || liesIn(place, *container) ||
            page.result.isLocked(*container))
            continue;
        const Rect own = ownBoundsOf(*element.ours);
        const Rect box = container->frame()->box();
        if (!box.grown(1).encloses(own.moved(place.topLeft() - own.topLeft())))
            continue; // It is out for another reason.
        Element grown = *container;
        Frame frame = *container->frame();
        frame.width += place.right > box.right ? place.width() - own.width() : 0;
        frame.height += place.bottom > box.bottom ? place.height() - own.height() : 0;
        grown.setFrame(frame);
        if (isWithinLimits(grown))
            page.result.elements.put(std::move(grown));
    }
}

/// Merges each element's enclosure as if it were a field, and reports where the merged positions give another.
class EnclosureCheck {
public:
    explicit EnclosureCheck(PageDraft& page)
        : page_(page), base_(*page.versions.base), ours_(*page.versions.ours), theirs_(*page.versions.theirs),
          merged_(page.result)
    {}

    void check(const Element& merged)
    {
        const Versions<Element> element = page_.versionsOf(merged.id);
        const Enclosure actual = merged_.of(merged);
        const Enclosure ours = element.ours ? ours_.of(*element.ours) : theirs_.of(*element.theirs);
        const Enclosure theirs = element.theirs ? theirs_.of(*element.theirs) : ours;
        if (ours == actual && theirs == actual)
            return;
        if (page_.isInDispute(merged.id) || page_.isInDispute(actual.id) || ownBoundsOf(merged).empty())
            return;
        if (ours != theirs && isMergedWell(element, merged, {&actual, &ours, &theirs}))
            return;
        if (ours == theirs && isNewAround(merged, actual, ours))
            return;
        const std::string sides =
            ours.id == theirs.id ? "it was " + where(ours) : disagreement("it", where(ours), where(theirs));
        page_.addConflict(merged, sides + ", and the two sides' changes together leave it " + where(actual));
        involved.insert({ours.id, theirs.id, actual.id});
    }

    std::set<Id> involved; ///< The containers that the conflicts name.

private:
    struct Held {
        const Enclosure* actual;
        const Enclosure* ours;
        const Enclosure* theirs;
    };

    /// Only one side changed the enclosure, the result has that one, and its position is not a blend of the two sides'.
    [[nodiscard]] bool isMergedWell(const Versions<Element>& element, const Element& merged, const Held& held) const
    {
        if (!element.base)
            return false;
        const Enclosure old = base_.of(*element.base);
        const Page& base = *page_.versions.base;
        const bool isBlend = isNewlyPlaced(*element.ours, base) && isNewlyPlaced(*element.theirs, base) &&
                             ownBoundsOf(merged) != ownBoundsOf(*element.ours) &&
                             ownBoundsOf(merged) != ownBoundsOf(*element.theirs);
        return !isBlend && ((old == *held.ours && *held.actual == *held.theirs) ||
                            (old == *held.theirs && *held.actual == *held.ours));
    }

    /// One side drew a new container where the other drew a new element, which still lies in what it was put in.
    [[nodiscard]] bool isNewAround(const Element& merged, const Enclosure& actual, const Enclosure& expected) const
    {
        const Page& base = *page_.versions.base;
        const Element* container = page_.result.elements.find(expected.id);
        return !actual.id.empty() && actual.id != expected.id && !base.elements.find(actual.id) &&
               !base.elements.find(merged.id) &&
               (expected.id.empty() || (container && liesIn(ownBoundsOf(merged), *container)));
    }

    [[nodiscard]] std::string where(const Enclosure& enclosure) const
    {
        if (enclosure.id.empty())
            return "in no container";
        return (enclosure.carries ? "in " : "behind ") + titleOf(*page_.versionsOf(enclosure.id).any());
    }

    PageDraft& page_;
    Enclosures base_;
    Enclosures ours_;
    Enclosures theirs_;
    Enclosures merged_;
};

} // namespace

std::map<Id, const Element*> containersFilled(const PageDraft& page)
{
    std::map<Id, const Element*> containers;
    if (!hasAllVersions(page))
        return containers;
    const Page& base = *page.versions.base;
    const Enclosures before(base);
    for (const Page* side : {page.versions.ours, page.versions.theirs}) {
        const Enclosures enclosures(*side);
        for (const Element& element : side->elements.all()) {
            const Id container = enclosures.of(element).id;
            const Element* old = base.elements.find(element.id);
            if (!container.empty() && isNewlyPlaced(element, base) && (!old || before.of(*old).id != container))
                containers.emplace(container, &element);
        }
    }
    return containers;
}

void keepContentsTogether(PageDraft& page)
{
    if (!hasAllVersions(page))
        return;
    const auto [base, ours, theirs] = page.versions;
    for (Carrier carrier : {Carrier(page, *ours, *theirs), Carrier(page, *theirs, *ours)}) {
        carrier.followContainers();
        carrier.followGroups();
    }
    if (std::ranges::any_of(page.result.elements.all(), &Element::isCompound))
        growContainers(page);
    EnclosureCheck enclosures(page);
    for (const Element& element : page.result.elements.all())
        enclosures.check(element);
    // A conflict can be settled by moving the container, too.
    for (const Id& container : enclosures.involved)
        if (!container.empty())
            page.disputes[{Part::Element, container}].insert({"x", "y", "width", "height", "rotation"});
}

} // namespace nearside
