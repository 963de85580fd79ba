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
            life.lastStep = index;
            life.isDestroyed = step.isMessage() && step.destroys && participant == to;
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
        const SequenceStep& message = sequence.steps[index];
        if (!message.isMessage())
            continue;
        SequenceStructure::Step& step = structure.steps[index];
        step.number = ++count;
        step.senderActivations = open[step.from].size();
        if (message.deactivates && !open[step.from].empty()) {
            structure.activations[open[step.from].back()].end = index;
            open[step.from].pop_back();
        }
        if (message.activates) {
            structure.activations.push_back({step.to, open[step.to].size(), index});
            open[step.to].push_back(structure.activations.size() - 1);
        }
        step.receiverActivations = open[step.to].size();
        std::size_t& most = structure.lives[step.to].mostActivations;
        most = std::max(most, step.receiverActivations);
    }
}

} // namespace

SequenceStructure::SequenceStructure(const SequenceBody& sequence)
    : steps(sequence.steps.size()), lives(sequence.participants.size())
{
    findParticipants(sequence, *this);
    matchFrames(sequence, *this);
    followMessages(sequence, *this);
}

} // namespace nearside
