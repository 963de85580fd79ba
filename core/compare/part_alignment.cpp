#include "core/compare/part_alignment.h"

#include "core/compare/part_sketches.h"
#include "core/document/references.h"

#include <map>

namespace nearside {
namespace {

/// Chooses the ids of one list of parts, in each version of it. The first is the base.
class PartIdChooser {
public:
    explicit PartIdChooser(std::vector<Sketches> lists) : ids(lists.size()), lists_(std::move(lists))
    {
        for (const Sketches& list : lists_)
            seed_ = std::max(seed_, list.size());
        const std::unordered_set<Id> dealt = dealtIds(seed_);
        std::size_t renumberer = 1;
        while (renumberer < lists_.size() && !isRenumbered(lists_.front(), lists_[renumberer]))
            ++renumberer;
        const bool someRenumbered = renumberer < lists_.size();
        for (Sketches& list : lists_) {
            for (PartSketch& part : list) {
                part.isLoose = dealt.contains(part.id) || (someRenumbered && isCounted(part.id));
                inUse_.insert(part.id);
            }
        }
        for (const Sketches& list : lists_ | std::views::drop(1))
            pairs_.push_back(pairParts(lists_.front(), list));
        if (pairs_.size() == 2)
            dropRiskyGuesses();
        nameOldParts();
        if (someRenumbered)
            takeNumbersOf(renumberer);
        old_.insert(ids.front().begin(), ids.front().end());
        for (std::size_t side = 1; side < lists_.size(); ++side)
            nameParts(side);
    }

    /// A part that changed past recognition seems to be removed, and another added. That gives the right result,
    /// unless the other side seems to have removed it too.
    [[nodiscard]] bool isInDoubt() const
    {
        std::vector<bool> lasts(lists_.front().size());
        bool someAdded = false;
        for (std::size_t side = 1; side < lists_.size(); ++side) {
            for (std::size_t index = 0; index < lists_[side].size(); ++index) {
                if (const auto old = pairs_[side - 1][index])
                    lasts[*old] = true;
                else
                    someAdded = someAdded || lists_[side][index].isLoose;
            }
        }
        return someAdded && std::ranges::count(lasts, false) > 0;
    }

    std::vector<std::vector<Id>> ids; ///< For each version, in order.

private:
    /// A wrong guess would put the other side's change on a part that it was not meant for. So there the guessed part
    /// counts as removed and another as added, which is a conflict that keeps both.
    void dropRiskyGuesses()
    {
        std::vector<std::array<const PartSketch*, 2>> onSides(lists_.front().size());
        for (const std::size_t side : {0, 1})
            for (std::size_t index = 0; index < pairs_[side].size(); ++index)
                if (const auto old = pairs_[side][index])
                    onSides[*old][side] = &lists_[side + 1][index];
        const auto isRisky = [&](std::size_t side, std::size_t index) {
            const PartSketch& old = lists_.front()[index];
            const PartSketch& own = *onSides[index][side];
            const PartSketch* other = onSides[index][1 - side];
            return other && other->content != own.content &&
                   (other->content != old.content || other->settings != old.settings ||
                    other->gluedEnds > old.gluedEnds) &&
                   isGuessedPair(old, own);
        };
        for (const std::size_t side : {0, 1})
            for (std::optional<std::size_t>& old : pairs_[side])
                if (old && isRisky(side, *old))
                    old.reset();
    }

    /// An id that a file gives comes before one that was only dealt.
    void nameOldParts()
    {
        for (const PartSketch& part : lists_.front())
            ids.front().push_back(part.id);
        std::unordered_set<Id> given;
        for (std::size_t side = lists_.size() - 1; side > 0; --side)
            for (std::size_t index = 0; index < lists_[side].size(); ++index)
                if (const PartSketch& part = lists_[side][index]; pairs_[side - 1][index] && !part.isLoose &&
                                                                  lists_.front()[*pairs_[side - 1][index]].isLoose &&
                                                                  given.insert(part.id).second)
                    ids.front()[*pairs_[side - 1][index]] = part.id;
    }

    /// The side's new numbers are an edit like any other, and so they stand.
    void takeNumbersOf(std::size_t side)
    {
        std::unordered_set<Id> numbers;
        for (const PartSketch& part : lists_[side])
            if (isCounted(part.id))
                numbers.insert(part.id);
        std::vector<const Id*> wanted(lists_.front().size());
        for (std::size_t index = 0; index < lists_[side].size(); ++index)
            if (const auto old = pairs_[side - 1][index]; old && isCounted(lists_[side][index].id))
                wanted[*old] = &lists_[side][index].id;
        for (std::size_t old = 0; old < wanted.size(); ++old)
            if (Id& id = ids.front()[old]; wanted[old] || numbers.contains(id))
                id = wanted[old] ? *wanted[old] : unusedId();
    }

    Id unusedId()
    {
        while (inUse_.contains(derivedId(seed_)))
            ++seed_;
        return derivedId(seed_++);
    }

    void nameParts(std::size_t side)
    {
        for (std::size_t index = 0; index < lists_[side].size(); ++index) {
            const auto old = pairs_[side - 1][index];
            const Id previous = index == 0 ? Id{} : ids[side].back();
            ids[side].push_back(old ? ids.front()[*old] : idOfNewPart(lists_[side][index], previous));
        }
    }

    /// Ids that are dealt or counted are the same on both sides by chance. Such parts are one only if they are equal,
    /// and at the same place.
    Id idOfNewPart(const PartSketch& part, const Id& previous)
    {
        if (!part.isLoose && !isCounted(part.id) && !old_.contains(part.id))
            return part.id;
        const auto [entry, isFirst] = added_.try_emplace({previous, part.content}, part.id);
        while (isFirst && (old_.contains(entry->second) || !taken_.insert(entry->second).second))
            entry->second = unusedId();
        return entry->second;
    }

    std::vector<Sketches> lists_;
    std::vector<std::vector<std::optional<std::size_t>>> pairs_; ///< Of each side with the base.
    std::unordered_set<Id> inUse_;                               ///< In any version.
    std::unordered_set<Id> old_;
    std::unordered_set<Id> taken_;
    std::map<std::pair<Id, std::string>, Id> added_; ///< By the part before it, and its content.
    std::size_t seed_ = 0;
};

Id& idToEdit(Shared<TableRow>& row)
{
    return row.edit().id;
}

Id& idToEdit(auto& part)
{
    return part.id;
}

/// How many ends of lines are glued to each row of a table, by the row's id.
using EndsOnRows = std::unordered_map<Id, std::size_t>;

template <class Body>
std::vector<Sketches> sketchesOfEach(std::span<const Element> versions, Sketches (*sketch)(const Body&))
{
    std::vector<Sketches> lists;
    for (const Element& version : versions)
        lists.push_back(sketch(*version.as<Body>()));
    return lists;
}

/// Aligns one list in the versions of an element, and returns what each version's parts are now called.
template <class Body, class List>
std::vector<Renaming> alignList(std::span<Element> versions, List Body::* list, const std::vector<Sketches>& lists,
                                bool& isInDoubt)
{
    const PartIdChooser chooser(lists);
    isInDoubt = isInDoubt || (versions.size() > 2 && chooser.isInDoubt());
    std::vector<Renaming> renamings(versions.size());
    for (std::size_t version = 0; version < versions.size(); ++version)
        for (std::size_t index = 0; index < lists[version].size(); ++index)
            if (const Id& id = chooser.ids[version][index]; id != lists[version][index].id)
                renamings[version][lists[version][index].id] = idToEdit((versions[version].edit<Body>().*list)[index]) =
                    id;
    return renamings;
}

/// Returns what each version's rows are now called.
std::vector<Renaming> alignVersions(std::span<Element> versions, std::span<const EndsOnRows> ends, bool& isInDoubt)
{
    if (versions.front().kind() == Kind::Table) {
        alignList(versions, &TableBody::columns, sketchesOfEach(versions, sketchesOfColumns), isInDoubt);
        std::vector<Sketches> rows = sketchesOfEach(versions, sketchesOfRows);
        for (std::size_t version = 0; version < versions.size(); ++version)
            for (PartSketch& row : rows[version])
                if (const auto found = ends[version].find(row.id); found != ends[version].end())
                    row.gluedEnds = found->second;
        return alignList(versions, &TableBody::rows, rows, isInDoubt);
    }
    const auto boxes = alignList(versions, &SequenceBody::boxes, sketchesOfEach(versions, sketchesOfBoxes), isInDoubt);
    for (std::size_t version = 0; version < versions.size(); ++version)
        for (Participant& participant : versions[version].edit<SequenceBody>().participants)
            renameBy(boxes[version], participant.box);
    const auto participants =
        alignList(versions, &SequenceBody::participants, sketchesOfEach(versions, sketchesOfParticipants), isInDoubt);
    for (std::size_t version = 0; version < versions.size(); ++version) {
        for (SequenceStep& step : versions[version].edit<SequenceBody>().steps) {
            renameBy(participants[version], step.from);
            renameBy(participants[version], step.to);
        }
    }
    alignList(versions, &SequenceBody::steps, sketchesOfEach(versions, sketchesOfSteps), isInDoubt);
    return std::vector<Renaming>(versions.size());
}

/// By table.
std::unordered_map<Id, EndsOnRows> endsOnRowsIn(const Document& document)
{
    std::unordered_map<Id, EndsOnRows> ends;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            forEachReference(element, [&](const Glue& glue, std::size_t) {
                if (const auto* row = glue.at<Glue::Row>())
                    ++ends[glue.element][row->id];
            });
    return ends;
}

void renameRowsInGlue(Document& document, const std::unordered_map<Id, Renaming>& byTable)
{
    for (Page& page : document.pages)
        for (const Slot slot : page.elements.usedSlots())
            if (refersToAny(page.elements[slot], [&](const Id& target) { return byTable.contains(target); }))
                editReferences(page.elements.edit(slot), [&](Glue& glue) {
                    if (auto* row = std::get_if<Glue::Row>(&glue.spot); row && byTable.contains(glue.element))
                        renameBy(byTable.at(glue.element), row->id);
                });
}

} // namespace

std::vector<Doubt> alignParts(std::span<Document* const> versions)
{
    struct Home {
        std::size_t version;
        Page* page;
    };
    std::map<Id, std::vector<Home>> homes;
    for (std::size_t version = 0; version < versions.size(); ++version)
        for (Page& page : versions[version]->pages)
            for (const Element& element : page.elements.all())
                if (element.isCompound() && (version == 0 || homes.contains(element.id)))
                    homes[element.id].push_back({version, &page});
    if (homes.empty())
        return {};

    std::vector<std::unordered_map<Id, EndsOnRows>> endsByTable;
    for (const Document* version : versions)
        endsByTable.push_back(endsOnRowsIn(*version));

    std::vector<Doubt> doubts;
    std::vector<std::unordered_map<Id, Renaming>> rows(versions.size());
    for (const auto& [id, places] : homes) {
        std::vector<Element> elements;
        std::vector<EndsOnRows> ends;
        for (const Home& home : places) {
            elements.push_back(*home.page->elements.find(id));
            ends.push_back(std::move(endsByTable[home.version][id]));
        }
        const Element& base = elements.front();
        if (std::ranges::all_of(elements, [&](const Element& one) { return one.body == base.body; }) ||
            std::ranges::any_of(elements, [&](const Element& one) { return one.kind() != base.kind(); }))
            continue;
        bool isInDoubt = false;
        std::vector<Renaming> renamings = alignVersions(elements, ends, isInDoubt);
        if (isInDoubt)
            doubts.push_back({places[1].page->id,
                              {Part::Element, id},
                              titleOf(elements[1]) + ": with no ids to go by, a part that seems new may be a version "
                                                     "of one that the other side changed or removed; it stays"});
        for (std::size_t i = 0; i < places.size(); ++i) {
            places[i].page->elements.put(std::move(elements[i]));
            if (!renamings[i].empty())
                rows[places[i].version].emplace(id, std::move(renamings[i]));
        }
    }
    for (std::size_t version = 0; version < versions.size(); ++version)
        if (!rows[version].empty())
            renameRowsInGlue(*versions[version], rows[version]);
    return doubts;
}

} // namespace nearside
