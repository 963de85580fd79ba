// The parts of both texts are given the ids that they have on the page. The rest is a merge, which the new text wins.
#include "core/graph/sequence_update.h"

#include "core/base/error.h"
#include "core/compare/loose_ids.h"
#include "core/compare/part_merge.h"
#include "core/compare/part_sketches.h"
#include "core/document/sequence_structure.h"
#include "core/document/wording.h"
#include "core/figure/parts.h"
#include "core/graph/origin.h"

namespace nearside {
namespace {

/// For each part of `now`, which one of `old` it is, by its content and its place alone.
std::vector<std::optional<std::size_t>> counterpartsOf(Sketches now, Sketches old)
{
    for (Sketches* list : {&now, &old}) {
        // Places count from a part that is paired, so both lists start with one.
        list->insert(list->begin(), {.content = "\xff"});
        for (PartSketch& part : *list) {
            part.id = list == &now ? "now" : "old";
            part.isLoose = true;
        }
    }
    std::vector<std::optional<std::size_t>> found = pairParts(old, now);
    found.erase(found.begin());
    for (std::optional<std::size_t>& index : found)
        index = index ? std::optional(*index - 1) : std::nullopt;
    return found;
}

/// A participant is known by its name, or else by its text.
Sketches sketchesByName(const SequenceBody& sequence)
{
    Sketches sketches;
    for (const Participant& participant : sequence.participants)
        sketches.push_back({.content = participant.id, .clues = {participant.label.text()}});
    return sketches;
}

/// One "end" is like another, so where a frame is still there, its end is too.
void pairEndsOfFrames(std::vector<std::optional<std::size_t>>& counterparts, const SequenceBody& now,
                      const SequenceBody& old)
{
    const SequenceStructure nowFrames(now);
    const SequenceStructure oldFrames(old);
    for (std::size_t index = 0; index < counterparts.size(); ++index) {
        std::optional<std::size_t>& counterpart = counterparts[index];
        if (now.steps[index].kind == StepKind::End) {
            const auto opening = counterparts[nowFrames.steps[index].opening];
            counterpart = opening ? std::optional(oldFrames.steps[*opening].end) : std::nullopt;
        } else if (counterpart && (old.steps[*counterpart].kind == StepKind::End ||
                                   old.steps[*counterpart].opensFrame() != now.steps[index].opensFrame())) {
            counterpart.reset();
        }
    }
}

/// Gives the parts of one list new ids, wherever they are named.
template <class Part>
void renameParts(SequenceBody& sequence, std::vector<Part> SequenceBody::* list, const Renaming& ids)
{
    for (Part& part : sequence.*list)
        renameBy(ids, part.id);
    if constexpr (std::is_same_v<Part, Participant>) {
        for (SequenceStep& step : sequence.steps) {
            renameBy(ids, step.from);
            renameBy(ids, step.to);
        }
    } else if constexpr (std::is_same_v<Part, ParticipantBox>) {
        for (Participant& participant : sequence.participants)
            renameBy(ids, participant.box);
    }
}

/// Gives its bars the form that text gives them, so that no end which the text lacks pairs off with one that is typed.
/// An end that ends nothing goes, and a start becomes part of the message just before it.
SequenceBody withBarsAsInText(SequenceBody sequence)
{
    const SequenceStructure structure(sequence);
    std::vector<SequenceStep> steps = std::exchange(sequence.steps, {});
    for (std::size_t index = 0; index < steps.size(); ++index) {
        SequenceStep& step = steps[index];
        const bool isActive = structure.steps[index].senderActivations > 0;
        SequenceStep* before = sequence.steps.empty() ? nullptr : &sequence.steps.back();
        step.deactivates = step.deactivates && isActive;
        if (step.kind == StepKind::Activate && before && before->isMessage() && before->to == step.to &&
            !before->activates)
            before->activates = true;
        else if (step.kind != StepKind::Deactivate || isActive)
            sequence.steps.push_back(std::move(step));
    }
    return sequence;
}

class SequenceUpdater {
public:
    SequenceUpdater(SequenceBody page, SequenceBody before, SequenceBody now)
        : page_(std::move(page)), before_(std::move(before)), now_(std::move(now))
    {}

    SequenceBody updated()
    {
        align(&SequenceBody::boxes, sketchesOfBoxes);
        align(&SequenceBody::participants, sketchesByName);
        align(&SequenceBody::steps, sketchesOfSteps);
        dropWhatTheTextDropped();
        SequenceBody result = merged();
        result.frame = page_.frame;
        result.chosenSize = page_.chosenSize;
        result.numbered = now_.numbered == before_.numbered ? page_.numbered : now_.numbered;
        giveNewNames(result);
        result.normalise();
        return result;
    }

private:
    template <class Part>
    void align(std::vector<Part> SequenceBody::* list, Sketches (*sketchesOf)(const SequenceBody&))
    {
        std::unordered_set<Id> taken;
        for (const Part& part : page_.*list)
            taken.insert(part.id);
        std::uint64_t seed = 0;
        const auto unusedId = [&] {
            while (!taken.insert(derivedId(seed)).second)
                ++seed;
            return derivedId(seed);
        };

        const auto onPage = counterpartsOf(sketchesOf(before_), sketchesOf(page_));
        auto saidBefore = counterpartsOf(sketchesOf(now_), sketchesOf(before_));
        if constexpr (std::is_same_v<Part, SequenceStep>)
            pairEndsOfFrames(saidBefore, now_, before_);
        Renaming oldIds;
        for (std::size_t index = 0; index < onPage.size(); ++index)
            oldIds[(before_.*list)[index].id] = onPage[index] ? (page_.*list)[*onPage[index]].id : unusedId();
        Renaming newIds;
        for (std::size_t index = 0; index < saidBefore.size(); ++index) {
            const Id& name = (now_.*list)[index].id;
            const Id oldName = saidBefore[index] ? (before_.*list)[*saidBefore[index]].id : Id{};
            const Id& id = newIds[name] = saidBefore[index] ? oldIds.at(oldName) : unusedId();
            if (std::is_same_v<Part, Participant> && (name != oldName || !onPage[*saidBefore[index]]))
                newNames_.emplace_back(id, name);
        }
        renameParts(before_, list, oldIds);
        renameParts(now_, list, newIds);
    }

    /// In a merge these would stay if they were changed by hand.
    void dropWhatTheTextDropped()
    {
        const IndexedSequence before(before_);
        const IndexedSequence now(now_);
        const auto isDropped = [&](auto list, const Id& id) { return (before.*list).has(id) && !(now.*list).has(id); };
        const auto isGone = [&](const Id& participant) {
            return isDropped(&IndexedSequence::participants, participant);
        };
        std::erase_if(page_.participants, [&](const Participant& participant) { return isGone(participant.id); });
        std::erase_if(page_.boxes,
                      [&](const ParticipantBox& box) { return isDropped(&IndexedSequence::boxes, box.id); });
        std::erase_if(page_.steps, [&](const SequenceStep& step) {
            return isDropped(&IndexedSequence::steps, step.id) ||
                   (!now.steps.has(step.id) && (isGone(step.from) || isGone(step.to)));
        });
    }

    /// Where the two sets of changes do not fit together, the text says which parts there are.
    [[nodiscard]] SequenceBody merged() const
    {
        try {
            PartConflicts wonByText;
            SequenceBody result = mergeParts({&before_, &now_, &page_}, wonByText);
            const IndexedSequence indexed(result);
            const auto isWhole = [&](const SequenceStep& step) {
                return !step.hasParticipants() ||
                       (indexed.participants.has(step.from) && indexed.participants.has(step.to));
            };
            return std::ranges::all_of(result.steps, isWhole) ? result : asTheTextSays();
        } catch (const Error&) {
            return asTheTextSays();
        }
    }

    /// Words that are the same keep their formatting.
    [[nodiscard]] SequenceBody asTheTextSays() const
    {
        SequenceBody result = now_;
        const auto keepLooks = [](auto& parts, const auto& onPage) {
            for (auto& part : parts) {
                if (const auto* own = onPage.find(part.id)) {
                    part.unknown = own->unknown;
                    part.label = unformatted(own->label) == unformatted(part.label) ? own->label : part.label;
                }
            }
        };
        const IndexedSequence page(page_);
        keepLooks(result.participants, page.participants);
        keepLooks(result.steps, page.steps);
        keepLooks(result.boxes, page.boxes);
        return result;
    }

    /// A participant that is new or renamed in the text has its name there as its id, if that is free.
    void giveNewNames(SequenceBody& sequence) const
    {
        std::unordered_set<Id> taken;
        for (const Participant& participant : sequence.participants)
            taken.insert(participant.id);
        for (const auto& [id, name] : newNames_)
            taken.erase(id);
        Renaming ids;
        for (const auto& [id, name] : newNames_)
            taken.insert(ids[id] = freeIdFor(name, [&](const Id& wanted) { return taken.contains(wanted); }));
        renameParts(sequence, &SequenceBody::participants, ids);
    }

    SequenceBody page_;
    SequenceBody before_;
    SequenceBody now_;
    std::vector<std::pair<Id, Id>> newNames_; ///< Each with the id that its participant has in the merge.
};

} // namespace

Element updatedSequence(const Element& onPage, const Element& saidBefore, const Element& saidNow)
{
    const SequenceBody& before = *saidBefore.as<SequenceBody>();
    const SequenceBody& now = *saidNow.as<SequenceBody>();
    if (before == now)
        return onPage;
    Element updated = onPage;
    updated.body = Shared(SequenceUpdater(withBarsAsInText(*onPage.as<SequenceBody>()), before, now).updated());
    fitToParts(updated);
    return updated;
}

} // namespace nearside
