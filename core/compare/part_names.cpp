#include "core/compare/part_names.h"

#include "core/base/number.h"
#include "core/compare/fields.h"
#include "core/document/dollars.h"
#include "core/document/row_index.h"
#include "core/document/wording.h"
#include "core/plane/spelling.h"

namespace nearside {
namespace {

std::string firstWordsOf(const TableRow& row)
{
    const auto cell = std::ranges::find_if(row.cells, [](const TableCell& one) { return !one.label.empty(); });
    return cell == row.cells.end() ? std::string() : textWithDollars(cell->label);
}

std::string nameOrNumber(const std::string& name, std::size_t index)
{
    return name.empty() ? std::to_string(index + 1) : quotedName(name);
}

std::string inBracketsUnlessEmpty(const std::string& text)
{
    return text.empty() ? text : " (" + quotedName(text) + ')';
}

std::string wordsFor(const TextFormat& format)
{
    std::string words;
    const auto add = [&](const std::string& word) { words += (words.empty() ? "" : ", ") + word; };
    const auto addIfSet = [&](const std::string& key, auto field) {
        if (format.*field == TextFormat{}.*field)
            return;
        const std::string value = jsonOf(std::optional(format.*field).value());
        add(value == "true" ? key : key + ' ' + value);
    };
    addIfSet("formula", &TextFormat::math);
    addIfSet("bold", &TextFormat::bold);
    addIfSet("italic", &TextFormat::italic);
    addIfSet("underline", &TextFormat::underline);
    addIfSet("strikeOut", &TextFormat::strikeOut);
    addIfSet("script", &TextFormat::script);
    addIfSet("color", &TextFormat::color);
    addIfSet("highlight", &TextFormat::highlight);
    addIfSet("fontSize", &TextFormat::fontSize);
    addIfSet("font", &TextFormat::font);
    addIfSet("align", &TextFormat::align);
    addIfSet("unknown keys", &TextFormat::unknown);
    return words;
}

} // namespace

std::string formattingOf(const Label& label)
{
    std::string stretches;
    for (const TextRun& run : label.runs)
        if (run.format != TextFormat{})
            stretches += (stretches.empty() ? "" : "; ") + (label.runs.size() > 1 ? quotedName(run.text) + ' ' : "") +
                         wordsFor(run.format);
    return stretches.empty() ? stretches : " (" + stretches + ')';
}

std::string shownLabelOf(const Label& label)
{
    return quotedName(textWithDollars(label)) + formattingOf(label);
}

std::string headingOf(const Element& compound)
{
    if (const auto* table = compound.as<TableBody>())
        return firstWordsOf(*table->rows.front());
    std::string names;
    for (const Participant& participant : compound.as<SequenceBody>()->participants)
        if (!participant.label.empty())
            names += (names.empty() ? "" : ", ") + textWithDollars(participant.label);
    return names;
}

std::string shownWordsOf(const Element& element)
{
    if (const auto* construction = element.as<ConstructionBody>(); construction && !construction->name.empty())
        return construction->name;
    return element.isCompound() ? headingOf(element) : textWithDollars(joinedLabelsOf(element));
}

std::string shownNameOf(const Element& element)
{
    const std::string words = shownWordsOf(element);
    return words.empty() ? titleOf(element) : quotedName(words);
}

std::string shownDefinitionOf(const Element& construction, const Page& page)
{
    const ConstructionBody& body = *construction.as<ConstructionBody>();
    std::vector<std::string> names;
    for (const std::optional<Glue>& glue : body.inputs) {
        const Element* input = glue ? page.elements.find(glue->element) : nullptr;
        const std::string words = input ? shownWordsOf(*input) : "?";
        names.push_back(words.empty() ? input->id : words);
    }
    return body.definition ? quotedName(plane::spelled(*body.definition, names)) : "free";
}

std::string shownEndOf(const LineBody& line, End end, const Page& page)
{
    const Element* target = line.glue(end) ? page.elements.find(line.glue(end)->element) : nullptr;
    if (!target)
        return '(' + formatNumber(line.point(end).x) + ", " + formatNumber(line.point(end).y) + ')';
    const std::optional<std::size_t> row = indexOfRow(*target, *line.glue(end));
    return shownNameOf(*target) +
           (row ? '.' + nameOrNumber(firstWordsOf(*target->as<TableBody>()->rows[*row]), *row) : "");
}

std::string shownTitleOf(const Element& element, const Page& page)
{
    if (const auto* line = element.as<LineBody>(); line && (line->glue(End::Start) || line->glue(End::Finish)))
        return "connector " + shownEndOf(*line, End::Start, page) + " → " + shownEndOf(*line, End::Finish, page) +
               inBracketsUnlessEmpty(textWithDollars(joinedLabelsOf(element)));
    if (!element.isCompound() || headingOf(element).empty())
        return titleOf(element);
    const auto* table = element.as<TableBody>();
    const bool hasPreset = table && table->preset != TablePreset::Plain;
    return std::string(hasPreset ? nameOf(table->preset) : typeNameOf(element)) + ' ' + shownNameOf(element);
}

std::string titleOfRow(const IndexedTable& table, const Id& row)
{
    return "row " + nameOrNumber(firstWordsOf(*table.rows.find(row)), table.rows.indexOf(row));
}

std::string titleOfColumn(const IndexedTable& table, const Id& column)
{
    constexpr std::array ofEntity{"name", "type", "keys"};
    const std::size_t index = table.columns.indexOf(column);
    if (table.body.preset == TablePreset::Entity && index < ofEntity.size())
        return "column " + quotedName(ofEntity[index]);
    const TableCell& top = table.body.cell({0, index});
    const bool isHeading = table.body.preset == TablePreset::Plain && top.columnSpan == 1;
    return "column " + nameOrNumber(isHeading ? textWithDollars(top.label) : "", index);
}

std::string titleOfCell(const IndexedTable& table, const Id& row, const Id& column)
{
    const std::size_t columns = table.body.columns.size();
    const bool isWholeRow = table.cell(row, column)->columnSpan == columns;
    return (isWholeRow ? "" : titleOfColumn(table, column) + " of ") + titleOfRow(table, row);
}

std::string nameOfParticipant(const IndexedSequence& sequence, const Id& participant)
{
    const Participant* found = sequence.participants.find(participant);
    return found ? nameOrNumber(textWithDollars(found->label), sequence.participants.indexOf(participant)) : "nobody";
}

std::string titleOfParticipant(const IndexedSequence& sequence, const Id& participant)
{
    return "participant " + nameOfParticipant(sequence, participant);
}

std::string nameOfBox(const IndexedSequence& sequence, const Id& box)
{
    const ParticipantBox* found = sequence.boxes.find(box);
    return found ? nameOrNumber(textWithDollars(found->label), sequence.boxes.indexOf(box)) : "none";
}

std::string titleOfBox(const IndexedSequence& sequence, const Id& box)
{
    return "box " + nameOfBox(sequence, box);
}

std::string titleOfStep(const IndexedSequence& sequence, const Id& step)
{
    const SequenceStep& own = *sequence.steps.find(step);
    const std::string text = textWithDollars(own.label);
    const std::string words = text.empty() ? "" : ' ' + quotedName(text);
    if (own.isMessage())
        return "message " + nameOfParticipant(sequence, own.from) + " → " + nameOfParticipant(sequence, own.to) +
               inBracketsUnlessEmpty(text);
    if (own.isEndOfBar())
        return (own.kind == StepKind::Activate ? "activation of " : "deactivation of ") +
               nameOfParticipant(sequence, own.from);
    if (own.kind == StepKind::End)
        return "the end of " + titleOfStep(sequence, sequence.placeOf(step).frame);
    return std::string(nameOf(own.kind)) +
           (own.opensFrame()        ? " frame"
            : own.hasParticipants() ? ""
                                    : " section") +
           words;
}

} // namespace nearside
