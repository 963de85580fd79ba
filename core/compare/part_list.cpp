#include "core/compare/part_list.h"

namespace nearside {

IndexedSequence::IndexedSequence(const SequenceBody& sequence)
    : body(sequence), participants(sequence.participants), steps(sequence.steps), boxes(sequence.boxes)
{
    std::vector<StepPlace> open;
    for (const SequenceStep& step : sequence.steps) {
        places.push_back(open.empty() ? StepPlace{} : open.back());
        if (step.opensFrame())
            open.push_back({step.id, step.id});
        else if (step.kind == StepKind::Else && !open.empty())
            open.back().section = step.id;
        else if (step.kind == StepKind::End && !open.empty())
            open.pop_back();
    }
}

Element withoutParts(Element element)
{
    if (element.kind() == Kind::Table) {
        TableBody& table = element.edit<TableBody>();
        table.rows = {TableRow{"row"}};
        table.columns = {{"column"}};
    } else if (element.kind() == Kind::Sequence) {
        SequenceBody& sequence = element.edit<SequenceBody>();
        sequence.participants = {{"participant"}};
        sequence.steps.clear();
        sequence.boxes.clear();
    }
    return element;
}

} // namespace nearside
