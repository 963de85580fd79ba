#include "core/document/sequence_structure.h"

#include <unordered_map>

namespace nearside {
namespace {

void findParticipants(const SequenceBody& sequence, SequenceStructure& structure)
{
    std::unordered_map<std::string_view, std::size_t> indices;
    for (std::size_t index = 0; index < sequence.participants.size(); ++index)
        indices.emplace(sequence.participants[index].id, index);
    for (std::size_t index = 0; index < sequence.steps.size(); ++index) {
        const SequenceStep& step = sequence.steps[index];
        if (!step.hasParticipants())
            continue;
        const std::size_t from = structure.steps[index].from = indices[step.from];
        const std::size_t to = structure.steps[index].to = indices[step.to];
        if (!structure.lives[to].firstStep)
            structure.lives[to].isCreated = step.isMessage() && step.creates && from != to;
        for (const std::size_t participant : {from, to}) {
            SequenceStructure::Life& life = structure.lives[participant];
            life.firstStep = life.firstStep.value_or(index);
            if (life.isDestroyed && step.isEndOfBar())
                continue;
            life.lastStep = index;
            life.isDestroyed = step.isMessage() &&
                               ((step.destroys && participant == to) || (step.destroysSender && participant == from));
        }
    }
}

void matchFrames(const SequenceBody& sequence, SequenceStructure& structure)
{
    std::vector<std::size_t> open;
    for (std::size_t index = 0; index < sequence.steps.size(); ++index) {
        const SequenceStep& step = sequence.steps[index];
        if (step.opensFrame())
            open.push_back(index);
        structure.steps[index].end = index;
        structure.steps[index].opening = step.hasParticipants() || open.empty() ? index : open.back();
        if (step.kind == StepKind::End && !open.empty()) {
            structure.steps[open.back()].end = index;
            open.pop_back();
        }
    }
    for (SequenceStructure::Step& step : structure.steps)
        step.end = structure.steps[step.opening].end;
}

void followMessages(const SequenceBody& sequence, SequenceStructure& structure)
{
    std::vector<std::vector<std::size_t>> open(sequence.participants.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < sequence.steps.size(); ++index) {
        const SequenceStep& own = sequence.steps[index];
        if (!own.isMessage() && !own.isEndOfBar())
            continue;
        SequenceStructure::Step& step = structure.steps[index];
        step.number = own.isMessage() ? ++count : 0;
        step.senderActivations = open[step.from].size();
        if ((own.isMessage() ? own.deactivates : own.kind == StepKind::Deactivate) && !open[step.from].empty()) {
            structure.activations[open[step.from].back()].end = index;
            open[step.from].pop_back();
        }
        if (own.isMessage() ? own.activates : own.kind == StepKind::Activate) {
            structure.activations.push_back({step.to, open[step.to].size(), index});
            open[step.to].push_back(structure.activations.size() - 1);
        }
        step.receiverActivations = open[step.to].size();
        std::size_t& most = structure.lives[step.to].mostActivations;
        most = std::max(most, step.receiverActivations);
    }
}

void findBoxes(const SequenceBody& sequence, SequenceStructure& structure)
{
    for (std::size_t index = 0; index < sequence.participants.size(); ++index) {
        const Id& box = sequence.participants[index].box;
        if (!box.empty() && index > 0 && box == sequence.participants[index - 1].box)
            structure.boxes.back().last = index;
        else if (!box.empty())
            structure.boxes.push_back({index, index});
    }
    structure.boxes.resize(sequence.boxes.size());
}

} // namespace

SequenceStructure::SequenceStructure(const SequenceBody& sequence)
    : steps(sequence.steps.size()), lives(sequence.participants.size())
{
    findParticipants(sequence, *this);
    matchFrames(sequence, *this);
    followMessages(sequence, *this);
    findBoxes(sequence, *this);
}

} // namespace nearside
