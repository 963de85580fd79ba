#include "core/base/error.h"
#include "core/compare/part_merge.h"
#include "core/edit/sequence_frames.h"

namespace nearside {
namespace {

/// A participant that is in no box joins the one that it has come to stand within.
void closeUpBoxes(SequenceBody& sequence)
{
    std::vector<Participant>& all = sequence.participants;
    std::size_t lastInBox = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].box.empty())
            continue;
        for (std::size_t between = lastInBox + 1; between < index && all[lastInBox].box == all[index].box; ++between)
            all[between].box = all[index].box;
        lastInBox = index;
    }
    const std::vector<Participant> meant = all;
    sequence.tidyBoxes();
    if (all != meant)
        throw Error{"the two sides' changes together would cut a box in two"};
}

class SequenceMerger {
public:
    SequenceMerger(const Versions<IndexedSequence>& sequence, PartConflicts& conflicts)
        : sequence_(sequence), participants_(sequence, &IndexedSequence::participants, titleOfParticipant, conflicts),
          steps_(sequence, &IndexedSequence::steps, titleOfStep, conflicts),
          boxes_(sequence, &IndexedSequence::boxes, titleOfBox, conflicts)
    {}

    SequenceBody merge()
    {
        const auto nothingElse = [](const Id&) { return false; };
        steps_.keepChanged(nothingElse);
        participants_.keepChanged(nothingElse);
        for (const IndexedSequence* side : {sequence_.ours, sequence_.theirs})
            keepFramesInUse(*side);

        SequenceBody merged = sequence_.ours->body;
        merged.steps.clear();
        for (const Id& id : outsideNewFrames(steps_.mergedIds())) {
            const SequenceStep& step = merged.steps.emplace_back(steps_.mergedPart(id));
            for (const Id& participant : {step.from, step.to})
                if (participants_.goes(participant))
                    participants_.keepBack(participant, "has " + steps_.titleOf(id));
        }
        merged.participants.clear();
        for (const Id& id : participants_.mergedIds())
            merged.participants.push_back(participants_.mergedPart(id));
        mergeBoxes(merged);
        check(IndexedSequence(merged));
        return merged;
    }

private:
    /// A box that one side removed stays, with its participants, if the other side changed it or put someone in it.
    void mergeBoxes(SequenceBody& merged)
    {
        boxes_.keepChanged([](const Id&) { return false; });
        for (const Participant& participant : merged.participants)
            if (boxes_.goes(participant.box))
                boxes_.keepBack(participant.box, "put " + participants_.titleOf(participant.id) + " in it");
        merged.boxes.clear();
        for (const Id& id : boxes_.mergedIds())
            merged.boxes.push_back(boxes_.mergedPart(id));
        const PartList kept(merged.boxes);
        for (Participant& participant : merged.participants) {
            const Participant* old = sequence_.base->participants.find(participant.id);
            if (participant.box.empty() && old && kept.has(old->box) &&
                sequence_.ours->boxes.has(old->box) != sequence_.theirs->boxes.has(old->box))
                participant.box = old->box;
            else if (!kept.has(participant.box))
                participant.box.clear();
        }
        closeUpBoxes(merged);
    }

    [[nodiscard]] bool isNew(const Id& step) const { return !sequence_.base->steps.has(step); }

    /// True if the base has the step in that frame or section, however deep.
    [[nodiscard]] bool wasWithin(const Id& step, const Id& holder) const
    {
        const IndexedSequence& base = *sequence_.base;
        for (Id inner = step; base.steps.has(inner); inner = base.placeOf(inner).frame)
            if (base.placeOf(inner).frame == holder || base.placeOf(inner).section == holder)
                return true;
        return false;
    }

    /// A frame or a section that the other side removed stays if this one put a step in it, or if a step in it is kept
    /// back. A frame stays whole, with its sections.
    void keepFramesInUse(const IndexedSequence& side)
    {
        // From the last step up, so that a frame which is kept goes on to keep the one round it.
        for (const SequenceStep& step : side.body.steps | std::views::reverse) {
            const StepPlace& place = side.placeOf(step.id);
            const Id& holder = continuesFrame(step) ? place.frame : place.section;
            if (!steps_.goes(holder) || steps_.goes(step.id))
                continue;
            if (step.kind != StepKind::End && !wasWithin(step.id, holder))
                steps_.keepBack(holder, "put " + titleOfStep(side, step.id) + " in it");
            else if (isOnOneSide(step.id))
                steps_.keepBack(holder);
        }
        for (const SequenceStep& step : side.body.steps)
            if (const Id& frame = side.placeOf(step.id).frame;
                continuesFrame(step) && !steps_.goes(frame) && isOnOneSide(frame))
                steps_.keepBack(step.id);
    }

    [[nodiscard]] bool isOnOneSide(const Id& step) const
    {
        return sequence_.ours->steps.has(step) != sequence_.theirs->steps.has(step);
    }

    /// Where both sides added steps at one place, neither meant its own to lie in the other's new frames and sections.
    /// So what closes a frame comes first there, and what opens one comes last.
    [[nodiscard]] KeyOrder outsideNewFrames(KeyOrder order) const
    {
        const auto isAddedAlone = [&](const Id& step) { return isNew(step) && isOnOneSide(step); };
        for (auto start = order.begin(); start != order.end();) {
            start = std::find_if(start, order.end(), isAddedAlone);
            const auto end = std::find_if_not(start, order.end(), isAddedAlone);
            std::unordered_map<Id, int> turns;
            for (const IndexedSequence* side : {sequence_.ours, sequence_.theirs})
                turns.merge(turnsOf(*side, {start, end}));
            std::stable_sort(start, end, [&](const Id& a, const Id& b) { return turns.at(a) < turns.at(b); });
            start = end;
        }
        return order;
    }

    /// For the side's steps in `run`: -1 up to the last that closes an earlier frame, 1 from the first that opens a
    /// frame or a section which goes on after the run, and 0 between.
    static std::unordered_map<Id, int> turnsOf(const IndexedSequence& side, std::span<const Id> run)
    {
        std::vector<const SequenceStep*> own;
        for (const Id& id : run)
            if (const SequenceStep* step = side.steps.find(id))
                own.push_back(step);
        std::vector<std::size_t> open;
        std::size_t closing = 0;
        std::size_t opening = own.size();
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (own[i]->opensFrame())
                open.push_back(i);
            else if (own[i]->kind == StepKind::End && !open.empty())
                open.pop_back();
            else if (own[i]->kind == StepKind::End)
                std::tie(closing, opening) = std::pair(i + 1, own.size());
            else if (own[i]->kind == StepKind::Else && open.empty())
                opening = std::min(opening, i);
        }
        opening = open.empty() ? opening : std::min(opening, open.front());
        std::unordered_map<Id, int> turns;
        for (std::size_t i = 0; i < own.size(); ++i)
            turns[own[i]->id] = i < closing ? -1 : i < opening ? 0 : 1;
        return turns;
    }

    /// The frame that an "else" or an "end" is to belong to, merged as if it were a field.
    [[nodiscard]] const Id& frameMeantFor(const Id& step) const
    {
        const Versions<Id> frame = sequence_.of(
            [&](const IndexedSequence& side) { return side.steps.has(step) ? &side.placeOf(step).frame : nullptr; });
        return frame.base && frame.ours && frame.theirs && *frame.ours == *frame.base ? *frame.theirs : *frame.any();
    }

    void check(const IndexedSequence& merged) const
    {
        if (merged.body.participants.empty())
            throw Error{"together the two sides removed every participant"};
        if (!merged.body.isWithinLimits() || !isNestedWithinLimit(merged.body))
            throw Error{"together the two sides make it larger than a sequence may be"};
        const auto mispaired = [&](const Id& step) {
            return Error{"the two sides' changes together would pair " + steps_.titleOf(step) + " with another frame"};
        };
        std::set<Id> unclosed;
        for (const SequenceStep& step : merged.body.steps) {
            if (step.hasParticipants() == step.from.empty() || step.hasParticipants() == step.to.empty() ||
                (!step.canHaveText() && !step.label.empty()) || (step.isEndOfBar() && step.from != step.to))
                throw Error{"the two sides' changes to " + steps_.titleOf(step.id) + " do not fit together"};
            const Id& frame = merged.placeOf(step.id).frame;
            if (continuesFrame(step) && (frame.empty() || frame != frameMeantFor(step.id)))
                throw mispaired(step.id);
            if (step.opensFrame())
                unclosed.insert(step.id);
            else if (step.kind == StepKind::End)
                unclosed.erase(frame);
        }
        if (!unclosed.empty())
            throw Error{"the two sides' changes together leave " + steps_.titleOf(*unclosed.begin()) + " with no end"};
    }

    Versions<IndexedSequence> sequence_;
    PartListMerger<IndexedSequence, Participant> participants_;
    PartListMerger<IndexedSequence, SequenceStep> steps_;
    PartListMerger<IndexedSequence, ParticipantBox> boxes_;
};

} // namespace

SequenceBody mergeParts(const Versions<SequenceBody>& sequence, PartConflicts& conflicts)
{
    const IndexedSequence base(*sequence.base);
    const IndexedSequence ours(*sequence.ours);
    const IndexedSequence theirs(*sequence.theirs);
    return SequenceMerger({&base, &ours, &theirs}, conflicts).merge();
}

} // namespace nearside
