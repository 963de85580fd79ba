#include "core/compare/part_sketches.h"

#include "core/compare/part_fields.h"

namespace nearside {
namespace {

/// The fields that are set, but for words and participants, which are clues.
template <class Item>
std::string settingsOf(const Item& item)
{
    static const Item blank{};
    std::string settings;
    forEachPartField<Item>([&](std::string_view key, Verb verb, auto field) {
        if constexpr (std::is_same_v<decltype(field), Label Item::*>)
            settings += formattingOf(item.*field);
        else if (verb != Verb::Reconnected && item.*field != blank.*field)
            settings.append(key).append(shownValueOf(item.*field, verb, nullptr));
    });
    return settings;
}

std::string settingsOfCell(const TableCell& cell)
{
    return settingsOf(cell) + settingsOf(*cell.style);
}

PartSketch sketchFrom(const Id& id, std::vector<std::string> clues, std::string settings)
{
    std::ranges::sort(clues);
    PartSketch sketch{.id = id, .settings = std::move(settings)};
    for (const std::string& clue : clues)
        sketch.content.append(clue).push_back('\0');
    sketch.clues = std::move(clues);
    return sketch;
}

Sketches sketchesByText(const auto& parts)
{
    Sketches sketches;
    for (const auto& part : parts)
        sketches.push_back({.id = part.id, .content = part.label.text(), .settings = settingsOf(part)});
    return sketches;
}

} // namespace

Sketches sketchesOfColumns(const TableBody& table)
{
    std::vector<std::vector<std::string>> words(table.columns.size());
    std::vector<std::string> settings;
    std::ranges::transform(table.columns, std::back_inserter(settings), settingsOf<TableColumn>);
    table.forEachPart([&](const Label& label, std::size_t part) {
        const CellIndex at = table.cellOf(part);
        settings[at.column] += settingsOfCell(table.cell(at));
        if (!label.empty())
            words[at.column].push_back(label.text());
    });
    Sketches sketches;
    for (std::size_t column = 0; column < words.size(); ++column)
        sketches.push_back(sketchFrom(table.columns[column].id, std::move(words[column]), std::move(settings[column])));
    for (PartSketch& sketch : sketches)
        sketch.hasRole = table.preset != TablePreset::Plain || table.columns.size() == 1;
    return sketches;
}

Sketches sketchesOfRows(const TableBody& table)
{
    Sketches sketches;
    for (const Shared<TableRow>& row : table.rows) {
        std::vector<std::string> words;
        std::string settings = settingsOf(*row);
        for (std::size_t column = 0; column < row->cells.size(); ++column) {
            if (const std::string own = settingsOfCell(row->cells[column]); !own.empty())
                settings += table.columns[column].id + ':' + own;
            if (const Label& label = row->cells[column].label; !label.empty())
                words.push_back(table.columns[column].id + ':' + label.text());
        }
        sketches.push_back(sketchFrom(row->id, std::move(words), std::move(settings)));
    }
    sketches.front().hasRole = table.hasHeader();
    return sketches;
}

Sketches sketchesOfParticipants(const SequenceBody& sequence)
{
    return sketchesByText(sequence.participants);
}

Sketches sketchesOfBoxes(const SequenceBody& sequence)
{
    return sketchesByText(sequence.boxes);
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
        sketches.push_back(sketchFrom(step.id, std::move(clues), settingsOf(step)));
    }
    return sketches;
}

} // namespace nearside
