#include "core/formats/drawio/entity_columns.h"

#include <QRegularExpression>

namespace nearside::drawio {
namespace {

bool isKeyMarks(const Label& label)
{
    static const QRegularExpression marks(R"(^(?:(?:[PFUAC]K|PFK|UQ|U|I)\d*+(?:[\s,/;+]++|$)){0,8}$)");
    return marks.match(QString::fromStdString(label.text()).trimmed()).hasMatch();
}

/// Moves the type out of "id: Uuid" or "id int NOT NULL". In "First name" there is none.
void takeOutType(SeenCell& name, SeenCell& type)
{
    static const QRegularExpression field(
        R"(^([^\s:]++)(?: *+: *+| ++(?=(?:(?:big|small|tiny)?(?:int|serial)|integer|n?(?:var)?char|varchar2|text|string|)"
        R"(bool|boolean|bit|date|datetime|time|timestamp|timestamptz|decimal|numeric|float|double|real|money|uuid|blob|)"
        R"(jsonb?|enum)\b))(\S.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = field.match(QString::fromStdString(name.label.text()));
    if (!type.label.empty() || name.label.runs.size() != 1 || name.label.hasFormula() || !match.hasMatch())
        return;
    TextFormat format = name.label.runs.front().format;
    name.label = Label().append(match.captured(1).toStdString(), format);
    format.underline = false;
    type.label = Label().append(match.captured(2).toStdString(), format);
}

/// A type and keys look as ours do, unless their cell has a fill or a colour that this would not suit.
SeenCell withOurLook(SeenCell cell)
{
    if (cell.style && !cell.style->fill.visible() && cell.style->textColor == black)
        cell.style.reset();
    return cell;
}

} // namespace

std::vector<SeenTable> entitiesLike(const SeenTable& titled)
{
    const auto fields = titled.rows | std::views::drop(1);
    const auto isField = [&](const SeenRow& row) {
        const auto isSingle = [](const SeenCell& cell) { return cell.rowSpan == 1 && cell.columnSpan == 1; };
        return row.cells.size() == titled.widths.size() && std::ranges::all_of(row.cells, isSingle) &&
               isKeyMarks(row.cells.front().label);
    };
    const auto hasKey = [](const SeenRow& row) { return !row.cells.front().label.empty(); };
    if (titled.widths.size() < 2 || titled.widths.size() > 3 || !std::ranges::all_of(fields, isField) ||
        (std::ranges::none_of(fields, hasKey) && titled.widths[0] > titled.widths[1] / 2))
        return {};

    std::vector<SeenTable> entities;
    for (const bool splitsTypes : {true, false}) {
        SeenTable& entity = entities.emplace_back(titled);
        entity.preset = TablePreset::Entity;
        entity.widths.assign(3, 0);
        entity.rows.front().cells.front().columnSpan = 3;
        for (SeenRow& row : entity.rows | std::views::drop(1)) {
            SeenCell name = row.cells[1];
            SeenCell type = row.cells.size() > 2 ? row.cells[2] : SeenCell{.style = name.style};
            if (splitsTypes)
                takeOutType(name, type);
            row.cells = {name, withOurLook(type), withOurLook(row.cells[0])};
        }
        if (entity.rows.size() > 1)
            entity.rows[1].ruled = false;
    }
    return entities;
}

} // namespace nearside::drawio
