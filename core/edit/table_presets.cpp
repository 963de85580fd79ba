#include "core/edit/table_presets.h"

#include "core/base/utf8.h"
#include "core/document/entity_fields.h"
#include "core/document/row_index.h"
#include "core/edit/relations.h"
#include "core/edit/table_edits.h"
#include "core/figure/parts.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

Label withStereotype(const Label& title)
{
    const std::string text = title.text();
    const std::size_t end = text.find(">>");
    if (title != Label::plain(text) || !text.starts_with("<<") || end == std::string::npos)
        return title;
    const std::string_view name = trimmed(std::string_view(text).substr(end + 2));
    Label result;
    result.append("«" + std::string(trimmed(std::string_view(text).substr(2, end - 2))) + "»", {.bold = false});
    return name.empty() ? result : result.append("\n").append(name);
}

/// A row that has a type already may get a name of several words, so there only a key shows that a whole field was
/// typed.
void fillTypedRow(TableBody& table, std::size_t row, const Label& line)
{
    table.setLabelOfPart(table.partOf({row, nameColumn}), line);
    if (table.preset != TablePreset::Entity || table.columns.size() <= keysColumn ||
        table.cell({row, 0}).columnSpan > 1 || line.hasFormula())
        return;
    const EntityField field = parseEntityField(line.text());
    if (field.name == line.text() || (field.keys.empty() && !table.cell({row, typeColumn}).label.empty()))
        return;
    for (const auto& [column, text] :
         {std::pair(nameColumn, field.name), {typeColumn, field.type}, {keysColumn, field.keys}})
        if (!text.empty() || column == nameColumn)
            table.setLabelOfPart(table.partOf({row, column}), Label::plain(text));
}

/// Null for a free end.
const Element* holderOfEnd(const LineBody& line, End end, const Page& page)
{
    return line.glue(end) ? page.elements.find(line.glue(end)->element) : nullptr;
}

/// For an end on an entity. Greater if it is more likely the "one" of a relation.
int claimToBeOne(const LineBody& line, End end, const Page& page)
{
    const Element& entity = *holderOfEnd(line, end, page);
    const TableBody& body = *entity.as<TableBody>();
    const std::optional<std::size_t> row = indexOfRow(entity, *line.glue(end));
    const std::string keys = row ? body.cell({*row, keysColumn}).label.text() : "";
    return keys.find("FK") != std::string::npos ? -1 : keys.find("PK") != std::string::npos ? 1 : 0;
}

} // namespace

Shared<Style> usualTableStyle()
{
    return Style{.width = 1.5, .cornerRadius = 4, .align = Align::Left};
}

Element newTable(TablePreset preset, Shared<Style> style)
{
    const bool isPlain = preset == TablePreset::Plain;
    TableBody body{.preset = preset, .header = isPlain};
    body.columns.resize(preset == TablePreset::Class ? 1 : 3);
    body.rows.resize(isPlain ? 3 : 1);
    if (preset == TablePreset::Entity)
        mergeCells(body, {{}, {0, keysColumn}});
    body.normalise();
    Element table{.body = Shared(std::move(body)), .style = std::move(style)};
    fitToParts(table);
    return table;
}

std::size_t takeTypedCell(TableBody& table, CellIndex at)
{
    if (table.preset == TablePreset::Plain || at.column != 0)
        return at.row;
    if (at.row == 0) {
        table.setLabelOfPart(0, withStereotype(table.cell(at).label));
        return 0;
    }
    // The lines of each row, which is ruled if `--` came before it.
    std::vector<std::pair<Label, bool>> rows(1);
    for (const Label& line : paragraphsOf(table.cell(at).label)) {
        const std::string text = line.text();
        if (trimmed(text).empty())
            continue;
        if (!rows.back().first.empty())
            rows.emplace_back();
        if (trimmed(text) == "--" && !line.hasFormula())
            rows.back().second = true;
        else
            rows.back().first = line;
    }
    if (rows.size() > 1)
        insertLine(table, &CellIndex::row, at.row + 1, rows.size() - 1);
    for (std::size_t row = at.row; const auto& [line, isRuled] : rows) {
        fillTypedRow(table, row, line);
        table.rows[row++].edit().ruled |= isRuled;
    }
    return at.row + rows.size() - 1;
}

TablePreset presetJoinedBy(const LineBody& line, const Page& page)
{
    const auto presetAt = [&](End end) {
        const Element* holder = holderOfEnd(line, end, page);
        return holder && holder->as<TableBody>() ? holder->as<TableBody>()->preset : TablePreset::Plain;
    };
    return presetAt(End::Start) == presetAt(End::Finish) ? presetAt(End::Start) : TablePreset::Plain;
}

void matchEntities(Element& connector, const Page& page)
{
    const LineBody& line = *connector.as<LineBody>();
    const std::optional<Relation> relation = relationOf(*connector.style);
    if (presetJoinedBy(line, page) != TablePreset::Entity || !relation || *relation >= Relation::OneToOne)
        return;
    const bool startsAtOne = claimToBeOne(line, End::Start, page) > claimToBeOne(line, End::Finish, page);
    setRelation(connector.style.edit(), startsAtOne ? Relation::OneToMany : Relation::ManyToOne);
}

bool isBlank(const TableRow& row)
{
    return std::ranges::all_of(row.cells, [](const TableCell& cell) { return cell.label.empty(); });
}

} // namespace nearside
