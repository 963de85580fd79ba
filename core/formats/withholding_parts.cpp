#include "core/formats/withholding_parts.h"

#include "core/document/coordinates.h"
#include "core/document/sequence_structure.h"
#include "core/figure/parts.h"
#include "core/figure/table_layout.h"
#include "core/text/text_layout.h"

#include <unordered_map>

namespace nearside {
namespace {

void keepTableLayout(TableBody& table, const TableLayout& layout)
{
    table.chosenSize = {};
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        table.columns[column].width = tidied(layout.columnEdges[column + 1] - layout.columnEdges[column]);
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        table.rows[row].edit().leastHeight = tidied(layout.rowEdges[row + 1] - layout.rowEdges[row]);
}

/// Spaces that take about the room of that part's text, and say nothing of its words.
Label spacesLike(const Element& sequence, std::size_t part)
{
    constexpr double digitWidth = 0.556;             // In font sizes.
    constexpr std::string_view endOfLine = "\u2060"; // It has no width, but spaces before it count.
    const PartText text = textOfPart(sequence, part);
    Label spaces;
    const PlacedText placed = placedTextOf(sequence.label(part), text.style, text.place);
    for (const TextLine& line : placed.layout->lines) {
        spaces.append(spaces.empty() ? "" : "\n");
        for (auto count = std::lround(line.width / (digitWidth * text.style.fontSize)); count > 0; --count)
            spaces.append(digitSpace);
        spaces.append(endOfLine);
    }
    return spaces;
}

/// In a file written by hand, a participant's id is usually its name.
void renameParticipants(SequenceBody& sequence, const SequenceBody& original)
{
    std::unordered_map<Id, Id> renamed;
    std::uint64_t seed = 0;
    for (std::size_t index = 0; index < sequence.participants.size(); ++index) {
        if (sequence.labelOfPart(index) == original.labelOfPart(index))
            continue;
        while (sequence.indexOfParticipant(derivedId(seed)))
            ++seed;
        sequence.participants[index].id = renamed[original.participants[index].id] = derivedId(seed++);
    }
    for (SequenceStep& step : sequence.steps)
        for (Id* id : {&step.from, &step.to})
            if (const auto found = renamed.find(*id); found != renamed.end())
                *id = found->second;
}

/// The same goes for a box and its title.
void renameBoxes(SequenceBody& sequence, const SequenceBody& original)
{
    if (sequence.boxes == original.boxes)
        return;
    const SequenceStructure structure(sequence);
    for (std::size_t box = 0; box < sequence.boxes.size(); ++box) {
        sequence.boxes[box].id = derivedId(box);
        for (std::size_t index = structure.boxes[box].first; index <= structure.boxes[box].last; ++index)
            sequence.participants[index].box = derivedId(box);
    }
}

} // namespace

void mendAfterWithholding(Element& compound, const Element& original)
{
    if (original.as<TableBody>()) {
        keepTableLayout(compound.edit<TableBody>(), *layoutOfTable(original));
    } else {
        renameParticipants(compound.edit<SequenceBody>(), *original.as<SequenceBody>());
        renameBoxes(compound.edit<SequenceBody>(), *original.as<SequenceBody>());
        original.forEachLabel([&](const Label&, std::size_t part) {
            if (compound.label(part).empty())
                compound.setLabel(spacesLike(original, part), part);
        });
    }
    fitToParts(compound);
}

} // namespace nearside
