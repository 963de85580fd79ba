#include "core/scene/resolver.h"

#include "core/base/parallel.h"
#include "core/document/references.h"
#include "core/figure/measuring.h"
#include "core/scene/constructed.h"
#include "core/scene/dependency_order.h"
#include "core/scene/extents.h"
#include "core/scene/measurements.h"

#include <unordered_set>

namespace nearside {
namespace {

/// Up to this many ends each measure the outline that they are glued to. More share one measure.
constexpr std::size_t fewEnds = 8;
/// Each round brings the elements of a ring nearer to where all their glue holds.
constexpr int ringRounds = 40;
/// About that of a line that meets nothing.
constexpr std::size_t effortOfDimension = 6;
constexpr std::size_t effortOfConstruction = 2;

bool needsResolving(const Element& element)
{
    return element.visit(
        [&](const LineBody& line) { return !line.isSegment() || element.style->lineJump != LineJump::None; },
        [](const OneOf<DimensionBody, ConstructionBody> auto&) { return true; },
        [](const NeverResolved auto&) { return false; });
}

/// What an element of a ring is taken to be before any of its inputs is known.
Resolved firstGuessFor(const Element& element)
{
    return element.visit(
        [](const LineBody& line) -> Resolved { return Course{{line.ends.startPoint, line.ends.endPoint}}; },
        [](const DimensionBody& dimension) -> Resolved { return measurementOf(dimension.measure, dimension.points); },
        [](const ConstructionBody& construction) -> Resolved { return Constructed{{construction.sort}}; },
        [](const NeverResolved auto&) { return asStored; });
}

const Element* orNull(const std::optional<Element>& element)
{
    return element ? &*element : nullptr;
}

void addTargets(std::vector<Slot>& targets, const Page& page, const Element* element)
{
    if (element)
        forEachReference(*element, [&](const Glue& glue, std::size_t) {
            if (const auto target = page.elements.slotOf(glue.element))
                targets.push_back(*target);
        });
}

void appendSlots(std::vector<Slot>& to, std::span<const Slot> more)
{
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace

Resolver::Resolver(const Page& page, Pace pace) : units_(page.header.units)
{
    std::vector<Slot> all;
    bool hasObstacles = false;
    for (const Slot slot : page.elements.usedSlots()) {
        hasObstacles = hasObstacles || page.elements[slot].frame();
        if (needsResolving(page.elements[slot]))
            all.push_back(slot);
        if (hasExtent(page.elements[slot]))
            endless_.insert(endless_.end(), slot);
    }
    const auto link = [&] {
        for (const Slot slot : all)
            relink(slot, nullptr, &page.elements[slot]);
        dependents_.settle();
    };
    const auto prepare = [&] {
        for (const Slot slot : all | std::views::reverse) // The greatest comes first, so the lists grow only once.
            addValue(slot);
        if (hasObstacles)
            wiring_.indexObstacles(page);
    };
    sideBySide(all.size(), link, prepare);
    for (const Id& id : dependents_.namedMoreThan(fewEnds))
        if (const auto slot = page.elements.slotOf(id))
            measureIfCrowded(page, *slot);

    Allowance allowance(pace);
    resolveWaiting(page, all, allowance);
    extend(page, {}, {endless_.begin(), endless_.end()});
    wiring_.indexRoutes(page, all);
    spreadIfSettled(page, allowance);
}

std::vector<Slot> Resolver::update(const Page& page, std::span<const Edit<Element>> edits,
                                   std::span<const Slot> editSlots, Pace pace)
{
    // A shape may be too crowded to be shared before the edits, or only after them.
    std::vector<Slot> sharers;
    addSharers(sharers, page, edits);
    for (std::size_t i = 0; i < edits.size(); ++i)
        relink(editSlots[i], orNull(edits[i].before), orNull(edits[i].after));
    dependents_.settle();
    addSharers(sharers, page, edits);
    waiting_.add(wiring_.followObstacles(page, editSlots));

    std::vector<Slot> stale;
    std::vector<Slot> dropped;
    std::vector<Slot> targets;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        const Slot slot = editSlots[i];
        appendSlots(stale, dependents_.to(edits[i].id()));
        addTargets(targets, page, orNull(edits[i].before));
        addTargets(targets, page, orNull(edits[i].after));
        endless_.erase(slot);
        if (hasExtent(page.elements[slot]))
            endless_.insert(slot);
        if (needsResolving(page.elements[slot])) {
            addValue(slot);
            stale.push_back(slot);
        } else if (values_.has(slot)) {
            values_.remove(slot);
            wiring_.remove(slot);
            dropped.push_back(slot);
        }
    }
    // An elbow is not spread while something depends on it, so a target must hear when a dependent comes or goes.
    std::ranges::copy_if(targets, std::back_inserter(stale),
                         [&](Slot target) { return page.elements[target].kind() != Kind::Construction; });
    if (std::exchange(units_, page.header.units) != page.header.units)
        for (Slot slot = 0; slot < nodes_.size(); ++slot)
            if (std::holds_alternative<Measurement>(values_[slot]))
                stale.push_back(slot);
    sortUniquely(stale);
    sortUniquely(sharers);
    std::erase_if(sharers, [&](Slot slot) {
        return std::ranges::binary_search(stale, slot) || !wiring_.sharesOtherwise(page, slot, dependents_);
    });
    appendSlots(stale, sharers);
    for (const Slot slot : editSlots) {
        values_.forgetMeasure(slot);
        measureIfCrowded(page, slot);
    }
    for (const Slot slot : stale)
        measureIfCrowded(page, slot);

    Allowance allowance(pace);
    std::vector<Slot> changed = resolveWaiting(page, std::move(stale), allowance);
    appendSlots(changed, extend(page, changed, std::move(targets)));
    appendSlots(changed, dropped);
    wiring_.followRoutes(page, changed);
    appendSlots(changed, spreadIfSettled(page, allowance));
    std::erase_if(changed, [&](Slot slot) { return !values_.has(slot); });
    return changed;
}

void Resolver::relink(Slot slot, const Element* before, const Element* after)
{
    const auto countOf = [](const Element* element) { return element ? referencesOf(*element).size() : 0; };
    const auto targetOf = [](const Element* element, std::size_t index) -> const Id& {
        static const Id none;
        const Glue* glue = element ? referenceAt(*element, index) : nullptr;
        return glue ? glue->element : none;
    };
    for (std::size_t index = 0, count = std::max(countOf(before), countOf(after)); index < count; ++index)
        dependents_.relink(slot, targetOf(before, index), targetOf(after, index));
}

void Resolver::addSharers(std::vector<Slot>& lines, const Page& page, std::span<const Edit<Element>> edits) const
{
    for (const Edit<Element>& edit : edits)
        for (const Element* element : {orNull(edit.before), orNull(edit.after)})
            if (element)
                addSharersWith(lines, page, dependents_, *element);
}

void Resolver::addValue(Slot slot)
{
    nodes_.resize(std::max<std::size_t>(nodes_.size(), slot + 1));
    nodes_[slot] = {};
    values_.add(slot);
    wiring_.add(slot);
}

void Resolver::measureIfCrowded(const Page& page, Slot slot)
{
    if (!values_.has(slot) && dependents_.to(page.elements[slot].id).size() > fewEnds)
        values_.measure(page, slot);
}

/// Those of its targets that are themselves resolved.
std::vector<Slot> Resolver::inputsOf(const Page& page, Slot slot) const
{
    std::vector<Slot> inputs;
    forEachReference(page.elements[slot], [&](const Glue& glue, std::size_t) {
        if (const auto target = page.elements.slotOf(glue.element); target && values_.has(*target))
            inputs.push_back(*target);
    });
    return inputs;
}

/// Those of `pending` that have a value, and all that depend on them however indirectly, each once.
std::vector<Slot> Resolver::withDependents(const Page& page, std::vector<Slot> pending) const
{
    std::vector<Slot> found;
    std::unordered_set<Slot> seen;
    while (!pending.empty()) {
        const Slot slot = pending.back();
        pending.pop_back();
        if (values_.has(slot) && seen.insert(slot).second) {
            found.push_back(slot);
            appendSlots(pending, dependents_.to(page.elements[slot].id));
        }
    }
    return found;
}

/// Resolves what the allowance covers, and gives the rest of the `stale` a provisional value. Returns all that got one.
std::vector<Slot> Resolver::resolveWaiting(const Page& page, std::vector<Slot> stale, Allowance& allowance)
{
    const auto resolveUnlessChained = [&](Slot slot, Care care) -> std::size_t {
        if (!values_.has(slot))
            return 0;
        nodes_[slot].isChained = !inputsOf(page, slot).empty();
        return nodes_[slot].isChained ? 0 : resolve(page, slot, care);
    };
    waiting_.add(stale);
    std::vector<Slot> changed =
        waiting_.workOff(allowance, [&](Slot slot) { return resolveUnlessChained(slot, Care::Full); });
    std::erase_if(stale, [&](Slot slot) { return !waiting_.contains(slot); });
    forEachInParallel(stale.size(), 256, [&](std::size_t i) { resolveUnlessChained(stale[i], Care::Provisional); });
    appendSlots(changed, stale);
    appendSlots(changed, resolveChained(page, changed));
    return changed;
}

/// Resolves the chained elements that are among the `changed`, or depend on one of them.
std::vector<Slot> Resolver::resolveChained(const Page& page, std::span<const Slot> changed)
{
    std::vector<Slot> first;
    for (const Slot slot : changed) {
        if (values_.has(slot) && nodes_[slot].isChained)
            first.push_back(slot);
        else if (values_.has(slot) && nodes_[slot].hasDependents)
            appendSlots(first, dependents_.to(page.elements[slot].id));
    }
    std::vector<Slot> chained = withDependents(page, std::move(first));
    visitInDependencyOrder(
        chained, [&](Slot slot) { return inputsOf(page, slot); },
        [&](std::span<Slot> ring) { resolveRing(page, ring); });
    return chained;
}

/// A ring starts from stored data and is worked in the order of its ids, so its result owes nothing to an earlier one.
/// A construction has no stored place to start from, so a ring through one does not exist.
void Resolver::resolveRing(const Page& page, std::span<Slot> ring)
{
    std::ranges::sort(ring, {}, [&](Slot slot) -> const Id& { return page.elements[slot].id; });
    const auto isConstruction = [&](Slot slot) { return page.elements[slot].kind() == Kind::Construction; };
    const bool isUndefined = ring.size() > 1 && std::ranges::any_of(ring, isConstruction);
    for (const Slot slot : ring) {
        values_.set(slot, firstGuessFor(page.elements[slot]));
        values_.setExists(slot, !isUndefined);
    }
    for (int round = 0; round < (ring.size() == 1 ? 1 : ringRounds); ++round)
        for (const Slot slot : ring)
            if (!isUndefined || !isConstruction(slot))
                resolve(page, slot, Care::Full);
}

/// Works out one element from the present values of its inputs, and returns the effort that it took.
std::size_t Resolver::resolve(const Page& page, Slot slot, Care care)
{
    const Element& element = page.elements[slot];
    nodes_[slot].hasDependents = !dependents_.to(element.id).empty();
    values_.setExists(slot, !nodes_[slot].isChained || std::ranges::all_of(inputsOf(page, slot), [&](Slot input) {
                          return values_.exists(input);
                      }));
    return element.visit(
        [&](const LineBody&) { return wiring_.lay(page, values_, slot, care, dependents_); },
        [&](const DimensionBody& dimension) {
            values_.set(slot, measurementOn(page, values_, dimension));
            return effortOfDimension;
        },
        [&](const ConstructionBody& construction) {
            plane::Value value = valueOf(page, values_, construction);
            values_.setExists(slot, value.exists());
            values_.set(slot, Constructed{.value = std::move(value), .toAxes = toAxesOf(page, values_, construction)});
            return effortOfConstruction;
        },
        [](const NeverResolved auto&) { return std::size_t{0}; });
}

/// Gives a new extent to each line or graph that is among `others`, has changed, or has had a point on it change.
std::vector<Slot> Resolver::extend(const Page& page, std::span<const Slot> changed, std::vector<Slot> others)
{
    if (endless_.empty())
        return {};
    appendSlots(others, changed);
    for (const Slot slot : changed)
        if (page.elements[slot].kind() == Kind::Construction)
            addTargets(others, page, &page.elements[slot]);
    std::erase_if(others, [&](Slot slot) { return !hasExtent(page.elements[slot]); });
    sortUniquely(others);
    for (const Slot slot : others)
        values_.set(slot, withExtent(page, values_, dependents_, slot));
    return others;
}

/// Elbows are spread only once every one is laid, since each would disturb its neighbours again.
std::vector<Slot> Resolver::spreadIfSettled(const Page& page, Allowance& allowance)
{
    return waiting_.empty() ? wiring_.spreadWaiting(page, values_, allowance) : std::vector<Slot>{};
}

} // namespace nearside
