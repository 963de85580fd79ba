#include "core/edit/table_presets.h"

#include "core/base/utf8.h"
#include "core/document/entity_fields.h"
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

void fillTypedRow(TableBody& table, std::size_t row, const Label& line, bool isNew)
{
    const bool isField = table.preset == TablePreset::Entity && isNew && table.columns.size() > keysColumn &&
                         table.cell({row, 0}).columnSpan == 1;
    const EntityField field = isField ? parseEntityField(line.text()) : EntityField{};
    const bool isDivided = !field.type.empty() || !field.keys.empty() || (isField && field.name != line.text());
    table.setLabelOfPart(table.partOf({row, nameColumn}), isDivided ? Label::plain(field.name) : line);
    if (isDivided) {
        table.setLabelOfPart(table.partOf({row, typeColumn}), Label::plain(field.type));
        table.setLabelOfPart(table.partOf({row, keysColumn}), Label::plain(field.keys));
    }
}

/// Null unless that end is on an entity.
const TableBody* entityAt(const LineBody& line, End end, const Page& page)
{
    const Element* target = line.glue(end) ? page.elements.find(line.glue(end)->element) : nullptr;
    const auto* table = target ? target->as<TableBody>() : nullptr;
    return table && table->preset == TablePreset::Entity ? table : nullptr;
}

/// Greater for an end that is more likely the "one" of a relation.
int claimToBeOne(const TableBody& entity, const Glue& glue)
{
    const auto* spot = glue.at<Glue::Row>();
    const std::optional<std::size_t> row = spot ? entity.indexOfRow(spot->id) : std::nullopt;
    const std::string keys = row ? entity.cell({*row, keysColumn}).label.text() : "";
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

std::size_t takeTypedCell(TableBody& table, CellIndex at, bool rowWasBlank)
{
    if (table.preset == TablePreset::Plain || at.column != 0)
        return at.row;
    if (at.row == 0) {
        table.setLabelOfPart(0, withStereotype(table.cell(at).label));
        return 0;
    }
    const std::vector<Label> lines = paragraphsOf(table.cell(at).label);
    table.setLabelOfPart(table.partOf(at), {});
    std::size_t row = at.row;
    bool isFilled = false;
    for (const Label& line : lines) {
        const std::string text = line.text();
        if (trimmed(text).empty())
            continue;
        if (std::exchange(isFilled, false))
            insertLine(table, &CellIndex::row, ++row);
        if (trimmed(text) == "--") {
            table.rows[row].edit().ruled = true;
        } else {
            fillTypedRow(table, row, line, rowWasBlank || row > at.row);
            isFilled = true;
        }
    }
    return row;
}

void matchEntities(Element& connector, const Page& page)
{
    const LineBody& line = *connector.as<LineBody>();
    const TableBody* from = entityAt(line, End::Start, page);
    const TableBody* to = entityAt(line, End::Finish, page);
    if (!from || !to || connector.style->startArrow != Arrowhead::None || connector.style->endArrow != Arrowhead::Arrow)
        return;
    const bool startsAtOne = claimToBeOne(*from, *line.glue(End::Start)) > claimToBeOne(*to, *line.glue(End::Finish));
    Style& style = connector.style.edit();
    style.startArrow = startsAtOne ? Arrowhead::ExactlyOne : Arrowhead::ZeroOrMany;
    style.endArrow = startsAtOne ? Arrowhead::ZeroOrMany : Arrowhead::ExactlyOne;
}

bool isBlank(const TableRow& row)
{
    return std::ranges::all_of(row.cells, [](const TableCell& cell) { return cell.label.empty(); });
}

} // namespace nearside
