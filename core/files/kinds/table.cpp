#include "core/files/kinds/table.h"

#include "core/files/label_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

CellStyle readCellStyle(JsonValue json)
{
    CellStyle style;
    json.forEachField([&](std::string_view key, JsonValue value) {
        bool isKnown = false;
        forEachCellProperty([&](std::string_view name, auto own, auto field) {
            if (name == key) {
                style.*own = readProperty(value, field);
                isKnown = true;
            }
        });
        if (!isKnown)
            value.keepIn(style.unknown, key);
    });
    return style;
}

/// A cell that is only text is a string, or a number as it is spelled.
TableCell readCell(JsonValue json)
{
    if (!json.isObject())
        return {Label::plain(json.name())};
    TableCell cell;
    cell.label = readPart(json, cell.unknown, [&](std::string_view key, JsonValue value) {
        if (key == "style")
            cell.style = readCellStyle(value);
        else if (key == "rowSpan")
            cell.rowSpan = value.integer(1, limits::parts);
        else if (key == "columnSpan")
            cell.columnSpan = value.integer(1, limits::tableColumns);
        else
            return false;
        return true;
    });
    return cell;
}

/// What `read` makes of each item, of which there may be `most`.
auto listAtMost(JsonValue json, std::size_t most, const std::string& what, auto read)
{
    std::size_t count = 0;
    return json.list([&](JsonValue item) {
        if (++count > most)
            item.fail("a table has at most " + std::to_string(most) + ' ' + what);
        return read(item);
    });
}

/// A row that is only cells may be a list of them.
Shared<TableRow> readRow(JsonValue json)
{
    const auto readCells = [](JsonValue cells) { return listAtMost(cells, limits::tableColumns, "columns", readCell); };
    if (json.isArray())
        return TableRow{.cells = readCells(json)};
    TableRow row;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            row.id = value.name();
        else if (key == "cells")
            row.cells = readCells(value);
        else if (key == "height")
            row.leastHeight = value.number(0);
        else if (key == "ruled")
            row.ruled = value.boolean();
        else
            value.keepIn(row.unknown, key);
    });
    return row;
}

TableColumn readColumn(JsonValue json)
{
    TableColumn column;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            column.id = value.name();
        else if (key == "width")
            column.width = value.number(0);
        else
            value.keepIn(column.unknown, key);
    });
    return column;
}

void writeCell(JsonWriter& writer, const TableCell& cell)
{
    if (const std::string text = cell.label.text(); cell == TableCell{Label::plain(text)}) {
        writer.value(text);
        return;
    }
    writeLabelFields(writer.beginObject(), cell.label);
    writer.fieldUnless("rowSpan", cell.rowSpan, 1).fieldUnless("columnSpan", cell.columnSpan, 1);
    if (const CellStyle& style = *cell.style; style != CellStyle{}) {
        writer.key("style").beginObject();
        forEachCellProperty([&](std::string_view name, auto own, auto) {
            if (style.*own)
                writer.field(name, *(style.*own));
        });
        writer.raw(style.unknown).endObject();
    }
    writer.raw(cell.unknown).endObject();
}

void writeRow(JsonWriter& writer, const Shared<TableRow>& row)
{
    writer.beginObject().field("id", row->id).key("cells").beginArray();
    for (const TableCell& cell : row->cells)
        writeCell(writer, cell);
    writer.endArray().fieldUnless("height", row->leastHeight).fieldUnless("ruled", row->ruled);
    writer.raw(row->unknown).endObject();
}

} // namespace

bool TableReader::read(std::string_view key, JsonValue value)
{
    if (key == "preset")
        table_.preset = value.choice<TablePreset>();
    else if (key == "header")
        table_.header = value.boolean();
    else if (key == "rotation")
        place_.frame.rotation = value.number();
    else if (key == "columns")
        table_.columns = listAtMost(value, limits::tableColumns, "columns", readColumn);
    else if (key == "rows")
        table_.rows = listAtMost(value, limits::parts, "rows", readRow);
    else
        return place_.read(key, value);
    return true;
}

TableBody TableReader::finish(const JsonValue& element)
{
    if (table_.rows.empty())
        element.fail(R"(a table needs "rows", with at least one)");
    std::size_t columns = table_.columns.size();
    for (const Shared<TableRow>& row : table_.rows)
        columns = std::max(columns, row->cells.size());
    if (columns * table_.rows.size() > limits::parts)
        element.fail("a table has at most " + std::to_string(limits::parts) + " cells");
    table_.frame = place_.frame;
    table_.chosenSize = place_.chosenSize;
    table_.normalise();
    return std::move(table_);
}

void writeFields(JsonWriter& writer, const TableBody& table, const Shorthand& shorthand)
{
    writer.fieldUnless("preset", table.preset);
    writeCompoundFrame(writer, table.frame, table.chosenSize);
    writer.fieldUnless("rotation", table.frame.rotation).fieldUnless("header", table.header);
    writer.key("columns").beginArray();
    for (const TableColumn& column : table.columns)
        writer.beginObject().field("id", column.id).fieldUnless("width", column.width).raw(column.unknown).endObject();
    writer.endArray();
    writeLineByLine(writer, "rows", table.rows, shorthand, writeRow);
}

int versionFor(const TableBody& /*table*/)
{
    return 2;
}

} // namespace nearside
