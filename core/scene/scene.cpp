#include "core/scene/scene.h"

#include "core/base/parallel.h"
#include "core/document/references.h"
#include "core/figure/outline.h"
#include "core/scene/caption_seats.h"
#include "core/scene/constructed.h"
#include "core/scene/corners.h"
#include "core/scene/resolver.h"
#include "core/scene/tidier.h"

#include <bit>

namespace nearside {
namespace {

template <class Record>
const Id& fieldOf(const std::optional<Record>& record, auto field)
{
    static const Id none;
    return record ? field(*record) : none;
}

bool showsTheSameLayers(const PageHeader& a, const PageHeader& b)
{
    return std::ranges::equal(a.layers, b.layers,
                              [](const Layer& x, const Layer& y) { return x.id == y.id && x.visible == y.visible; });
}

/// Applies `edits` to `records`, and returns where each record was, or now is.
template <class Record>
std::vector<Slot> applyAndLocate(const std::vector<Edit<Record>>& edits, RecordSet<Record>& records)
{
    std::vector<Slot> located;
    located.reserve(edits.size());
    for (const Edit<Record>& edit : edits) {
        located.push_back(edit.after ? records.put(*edit.after) : *records.slotOf(edit.id()));
        if (!edit.after)
            records.erase(edit.id());
    }
    return located;
}

/// Puts the slots in rising order if they are a large share of all those below `limit`: a bitmap then does it quicker
/// than a sort would. Rising order is nearly the order from back to front, so little is left to sort afterwards.
void sortIfDense(std::vector<Slot>& distinct, Slot limit)
{
    if (distinct.size() < 32 + limit / 1024)
        return;
    std::vector<std::uint64_t> ticks(limit / 64 + 1);
    for (const Slot slot : distinct)
        ticks[slot / 64] |= std::uint64_t{1} << slot % 64;
    distinct.clear();
    for (Slot word = 0; word < ticks.size(); ++word)
        for (std::uint64_t rest = ticks[word]; rest != 0; rest &= rest - 1)
            distinct.push_back(word * 64 + std::countr_zero(rest));
}

/// The wordless elements that `change` glues something to, or frees. That decides whether they count as covers.
std::vector<Slot> possibleCoversRelinked(const Page& page, const Change& change)
{
    std::vector<Slot> targets;
    const auto note = [&](const Glue& glue, std::size_t) {
        if (const auto slot = page.elements.slotOf(glue.element); slot && page.elements[*slot].labelCount() == 0)
            targets.push_back(*slot);
    };
    for (const auto& [before, after] : change.elements)
        if (!before || !after || !std::ranges::equal(referencesOf(*before), referencesOf(*after)))
            for (const std::optional<Element>* version : {&before, &after})
                if (*version)
                    forEachReference(**version, note);
    sortUniquely(targets);
    return targets;
}

} // namespace

struct Scene::Derived {
    Derived(const Page& page, Pace pace)
        : resolver(page, pace), drawn(page.elements.slotLimit(), [&](Slot slot) { return reachAt(page, slot); })
    {
        std::vector<Slot> lines;
        for (const Slot slot : page.elements.usedSlots())
            if (resolver.values().has(slot))
                lines.push_back(slot);
        tidy(page, lines, {}, pace);
        indexSeats(page, lines);
    }

    void indexSeats(const Page& page, std::vector<Slot> changed)
    {
        std::erase_if(changed, [&](Slot slot) {
            return page.elements[slot].kind() != Kind::Construction && seats.areaOf(slot).empty();
        });
        seats.update(changed,
                     [&](Slot slot) { return seatSurroundingsOf(page.elements[slot], resolver.values()[slot]); });
    }

    /// The constructions whose captions may take other seats when those areas change.
    [[nodiscard]] std::vector<Slot> unseatedBy(std::span<const Rect> areas) const
    {
        if (constexpr std::size_t few = 64; areas.size() <= few)
            return seats.meetingAny(areas);
        Rect all;
        for (const Rect& area : areas)
            all = all.united(area);
        return seats.meeting(all);
    }

    /// Returns the lines that look different for it. Routes come first, since each would disturb its neighbours again.
    std::vector<Slot> tidy(const Page& page, std::span<const Slot> changed, std::span<const Rect> areas, Pace pace)
    {
        const Surroundings around{page, resolver.values(), drawn, resolver.titles(), resolver.dependents()};
        tidier.follow(around, changed, areas);
        Allowance allowance(pace);
        return resolver.lags() ? std::vector<Slot>{} : tidier.work(around, resolver.values(), allowance);
    }

    [[nodiscard]] Rect reachAt(const Page& page, Slot slot) const
    {
        const Element& element = page.elements[slot];
        if (!page.elements.holds(slot) || !page.layerOf(element).visible)
            return {};
        if (isRoundSegment(element))
            return element.as<LineBody>()->ends.bounds().grown(element.style->width / 2);
        const auto* construction = element.as<ConstructionBody>();
        if ((construction && construction->hidden) || !resolver.values().exists(slot))
            return {};
        return reachOf(element, resolver.values()[slot]);
    }

    Resolver resolver;
    SpatialIndex drawn;
    SeatMemory seatMemory;
    SpatialIndex seats; ///< The surroundings of the captions that find their own seats.
    Tidier tidier;
    std::optional<SpatialIndex> hidden; ///< Only while a layer is.
    Backlinks members;
    Backlinks subgroups;
};

Scene::Scene(Page page, Pace pace) : page_(std::move(page))
{
    rebuild(pace);
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::rebuild(Pace pace)
{
    derived_.reset();
    Backlinks members;
    const auto survey = [&] {
        for (const Slot slot : page_.elements.usedSlots()) {
            const Element& element = page_.elements[slot];
            notePlaced(element);
            if (element.extras.allocated())
                members.relink(slot, {}, element.extras->group);
        }
        members.settle();
    };
    sideBySide(page_.elements.size(), survey, [&] { derived_ = std::make_unique<Derived>(page_, pace); });
    derived_->members = std::move(members);
    for (const Slot slot : page_.groups.usedSlots())
        derived_->subgroups.relink(slot, {}, page_.groups[slot].parent);
    derived_->subgroups.settle();
    if (!std::ranges::all_of(page_.header.layers, &Layer::visible))
        derived_->hidden = SpatialIndex(page_.elements.slotLimit(), [this](Slot slot) { return boxIfHidden(slot); });
}

void Scene::notePlaced(const Element& element)
{
    frontOrder_ = std::max(frontOrder_, element.order + 1);
    if (shapesItsCorners(*element.style))
        cornerReach_ = std::max(cornerReach_, strokeReachOf(*element.style));
}

Rect Scene::boxIfHidden(Slot slot) const
{
    return page_.elements.holds(slot) && isHidden(slot) ? box(slot) : Rect{};
}

std::vector<Rect> Scene::apply(const Change& change, Pace pace)
{
    const bool restacks =
        change.header && change.header->after && !showsTheSameLayers(page_.header, *change.header->after);
    // Past this share of the page, starting afresh is quicker than following.
    if (restacks || change.elements.size() > 1000 + page_.elements.size() / 4) {
        const Rect before = reach();
        change.applyTo(page_);
        rebuild(pace);
        return {before, reach()};
    }
    if (change.header && change.header->after)
        page_.header = *change.header->after;

    const std::vector<Slot> groupSlots = applyAndLocate(change.groups, page_.groups);
    const auto parent = [](const Group& group) -> const Id& { return group.parent; };
    for (std::size_t i = 0; i < groupSlots.size(); ++i)
        derived_->subgroups.relink(groupSlots[i], fieldOf(change.groups[i].before, parent),
                                   fieldOf(change.groups[i].after, parent));
    derived_->subgroups.settle();

    std::vector<Slot> touched = applyAndLocate(change.elements, page_.elements);
    const auto group = [](const Element& element) -> const Id& { return element.extras->group; };
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const auto& [before, after] = change.elements[i];
        derived_->members.relink(touched[i], fieldOf(before, group), fieldOf(after, group));
        if (after)
            notePlaced(*after);
    }
    derived_->members.settle();

    const std::vector<Slot> dependents = derived_->resolver.update(page_, change.elements, touched, pace);
    touched.insert(touched.end(), dependents.begin(), dependents.end());
    if (derived_->hidden)
        derived_->hidden->update(touched, [this](Slot slot) { return boxIfHidden(slot); });
    std::vector<Rect> areas =
        derived_->drawn.update(touched, [&](Slot slot) { return derived_->reachAt(page_, slot); });
    std::vector<Rect> disturbed = areas;
    for (const Slot target : possibleCoversRelinked(page_, change))
        disturbed.push_back(reach(target));
    derived_->seatMemory.forget();
    derived_->indexSeats(page_, touched);
    for (const Slot construction : derived_->unseatedBy(areas))
        areas.push_back(reach(construction));
    for (const Slot line : derived_->tidy(page_, touched, disturbed, pace))
        areas.push_back(reach(line));
    for (Rect& area : areas)
        area = area.grown(cornerReach_);
    return areas;
}

bool Scene::lags() const
{
    return derived_->resolver.lags() || derived_->tidier.lags();
}

std::vector<Slot> Scene::elementsIn(const Rect& area) const
{
    std::vector<Slot> found = unsortedIn(area);
    sortIfDense(found, page_.elements.slotLimit());
    page_.sortBackToFront(found);
    return found;
}

std::vector<Slot> Scene::unsortedIn(const Rect& area) const
{
    return derived_->drawn.meeting(area);
}

std::vector<Slot> Scene::unsortedIfFew(const Rect& area, std::size_t most) const
{
    return derived_->drawn.meetingAtMost(area, most).value_or(std::vector<Slot>{});
}

std::vector<Slot> Scene::hiddenIn(const Rect& area) const
{
    return derived_->hidden ? derived_->hidden->meeting(area) : std::vector<Slot>{};
}

bool Scene::hasHiddenLayer() const
{
    return derived_->hidden.has_value();
}

Rect Scene::reach(Slot slot) const
{
    return derived_->drawn.areaOf(slot);
}

Rect Scene::reach() const
{
    return derived_->drawn.bounds();
}

const Resolved& Scene::resolved(Slot slot) const
{
    return derived_->resolver.values()[slot];
}

Figure Scene::figure(Slot slot, Detail detail, const Rect& wanted) const
{
    const Element& element = (*this)[slot];
    if (!exists(slot))
        return {};
    if (element.kind() == Kind::Construction && detail == Detail::WithText)
        return figureOf(element, derived_->seatMemory.seatedValueOf(*this, slot), detail, wanted);
    return mayHaveCorners(element) ? figureWithCorners(*this, slot, detail)
                                   : figureOf(element, resolved(slot), detail, wanted);
}

Path Scene::outline(Slot slot) const
{
    return outlineOf((*this)[slot], resolved(slot));
}

Rect Scene::box(Slot slot) const
{
    const Rect* measured = derived_->resolver.values().measuredBox(slot);
    return measured ? *measured : boxOf((*this)[slot], resolved(slot));
}

Course Scene::course(Slot slot) const
{
    if (const auto* course = std::get_if<Course>(&resolved(slot)))
        return *course;
    const auto* line = (*this)[slot].as<LineBody>();
    return line ? Course{{line->ends.startPoint, line->ends.endPoint}} : Course{};
}

plane::Value Scene::valueAt(const Glue& glue) const
{
    return nearside::valueAt(page_, derived_->resolver.values(), glue);
}

bool Scene::exists(Slot slot) const
{
    return derived_->resolver.values().exists(slot);
}

const std::set<Slot>& Scene::endless() const
{
    return derived_->resolver.endless();
}

Point Scene::pointOfReference(Slot slot, std::size_t index) const
{
    const auto atEnd = [&](const Course& course) {
        return static_cast<End>(index) == End::Start ? course.points.front() : course.points.back();
    };
    return std::visit(
        Overloaded{atEnd, [&](const Measurement& measurement) { return measurement.points[index]; },
                   [&](const OneOf<AsStored, Constructed> auto&) { return storedPointOf((*this)[slot], index); }},
        resolved(slot));
}

std::vector<Slot> Scene::dependentsOf(const Id& element) const
{
    std::vector<Slot> dependents;
    std::ranges::unique_copy(derived_->resolver.dependentsOf(element), std::back_inserter(dependents));
    return dependents;
}

std::vector<Slot> Scene::membersOf(const Id& group) const
{
    const auto own = derived_->members.to(group);
    std::vector<Slot> members(own.begin(), own.end());
    for (const Slot subgroup : derived_->subgroups.to(group))
        std::ranges::copy(membersOf(page_.groups[subgroup].id), std::back_inserter(members));
    return members;
}

} // namespace nearside
