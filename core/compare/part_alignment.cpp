#include "core/compare/part_alignment.h"

#include "core/compare/part_list.h"
#include "core/compare/part_pairs.h"
#include "core/document/references.h"

namespace nearside {
namespace {

using Sketches = std::vector<PartSketch>;

PartSketch sketchFrom(const Id& id, std::vector<std::string> clues)
{
    std::ranges::sort(clues);
    PartSketch sketch{.id = id};
    for (const std::string& clue : clues)
        sketch.content.append(clue).push_back('\0');
    sketch.clues = std::move(clues);
    return sketch;
}

Sketches sketchesOfColumns(const TableBody& table)
{
    std::vector<std::vector<std::string>> words(table.columns.size());
    table.forEachPart([&](const Label& label, std::size_t part) {
        if (!label.empty())
            words[table.cellOf(part).column].push_back(label.text());
    });
    Sketches sketches;
    for (std::size_t column = 0; column < words.size(); ++column)
        sketches.push_back(sketchFrom(table.columns[column].id, std::move(words[column])));
    return sketches;
}

Sketches sketchesOfRows(const TableBody& table)
{
    Sketches sketches;
    for (const Shared<TableRow>& row : table.rows) {
        std::vector<std::string> words;
        for (std::size_t column = 0; column < row->cells.size(); ++column)
            if (const Label& label = row->cells[column].label; !label.empty())
                words.push_back(table.columns[column].id + ':' + label.text());
        sketches.push_back(sketchFrom(row->id, std::move(words)));
    }
    return sketches;
}

Sketches sketchesOfParticipants(const SequenceBody& sequence)
{
    Sketches sketches;
    for (const Participant& participant : sequence.participants)
        sketches.push_back({.id = participant.id, .content = participant.label.text()});
    return sketches;
}

/// One "end" is like another, so it is known by its frame.
Sketches sketchesOfSteps(const SequenceBody& sequence)
{
    const IndexedSequence indexed(sequence);
    Sketches sketches;
    for (const SequenceStep& step : sequence.steps) {
        const std::string kind(nameOf(step.kind));
        std::vector<std::string> clues{kind + ' ' + step.from + '>' + step.to};
        if (!step.label.empty())
            clues.push_back(':' + step.label.text());
        if (continuesFrame(step))
            clues.push_back(kind + " of " + indexed.steps.find(indexed.placeOf(step.id).frame)->label.text());
        sketches.push_back(sketchFrom(step.id, std::move(clues)));
    }
    return sketches;
}

/// Chooses the ids of one list of parts, in each version of it. The first is the base.
class PartIdChooser {
public:
    explicit PartIdChooser(std::vector<Sketches> lists) : ids(lists.size()), lists_(std::move(lists))
    {
        for (const Sketches& list : lists_)
            seed_ = std::max(seed_, list.size());
        const std::unordered_set<Id> dealt = dealtIds(seed_);
        for (Sketches& list : lists_) {
            for (PartSketch& part : list) {
                part.isLoose = dealt.contains(part.id);
                inUse_.insert(part.id);
            }
        }
        for (const Sketches& list : lists_ | std::views::drop(1))
            pairs_.push_back(pairParts(lists_.front(), list));
        nameOldParts();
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
        old_.insert(ids.front().begin(), ids.front().end());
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
        const bool isCounted = part.id.find_first_not_of("0123456789") == std::string::npos;
        if (!part.isLoose && !isCounted && !old_.contains(part.id))
            return part.id;
        const auto [entry, isFirst] = added_.try_emplace({previous, part.content}, part.id);
        while (isFirst && (old_.contains(entry->second) || !taken_.insert(entry->second).second))
            if (Id fresh = derivedId(seed_++); !inUse_.contains(fresh))
                entry->second = std::move(fresh);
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

/// Aligns one list in the versions of an element, and returns what each version's parts are now called.
template <class Body, class List>
std::vector<Renaming> alignList(std::span<Element> versions, List Body::* list, Sketches (*sketch)(const Body&),
                                bool& isInDoubt)
{
    std::vector<Sketches> lists;
    for (const Element& version : versions)
        lists.push_back(sketch(*version.as<Body>()));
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

void renameBy(const Renaming& renaming, Id& id)
{
    if (const auto found = renaming.find(id); found != renaming.end())
        id = found->second;
}

/// Returns what each version's rows are now called.
std::vector<Renaming> alignVersions(std::span<Element> versions, bool& isInDoubt)
{
    if (versions.front().kind() == Kind::Table) {
        alignList(versions, &TableBody::columns, sketchesOfColumns, isInDoubt);
        return alignList(versions, &TableBody::rows, sketchesOfRows, isInDoubt);
    }
    const auto participants = alignList(versions, &SequenceBody::participants, sketchesOfParticipants, isInDoubt);
    for (std::size_t version = 0; version < versions.size(); ++version) {
        for (SequenceStep& step : versions[version].edit<SequenceBody>().steps) {
            renameBy(participants[version], step.from);
            renameBy(participants[version], step.to);
        }
    }
    alignList(versions, &SequenceBody::steps, sketchesOfSteps, isInDoubt);
    return std::vector<Renaming>(versions.size());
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

    std::vector<Doubt> doubts;
    std::vector<std::unordered_map<Id, Renaming>> rows(versions.size());
    for (const auto& [id, places] : homes) {
        std::vector<Element> elements;
        for (const Home& home : places)
            elements.push_back(*home.page->elements.find(id));
        const Element& base = elements.front();
        if (std::ranges::all_of(elements, [&](const Element& one) { return one.body == base.body; }) ||
            std::ranges::any_of(elements, [&](const Element& one) { return one.kind() != base.kind(); }))
            continue;
        bool isInDoubt = false;
        std::vector<Renaming> renamings = alignVersions(elements, isInDoubt);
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
