#pragma once

#include "core/compare/diff.h"
#include "core/compare/fields.h"
#include "core/compare/part_names.h"

#include <set>

// The fields of rows, columns, cells, participants, steps and boxes, which are compared and merged one by one.
namespace nearside {

/// Calls `visit(key, verb, &Item::field)` for each field of the part but its id. A row's cells, and a cell's style and
/// span, are left to the caller.
template <class Item>
void forEachPartField(const auto& visit)
{
    if constexpr (requires { &Item::label; })
        visit("text", Verb::Relabelled, &Item::label);
    if constexpr (std::is_same_v<Item, TableRow>) {
        visit("height", Verb::Resized, &Item::leastHeight);
        visit("ruled", Verb::Restyled, &Item::ruled);
    } else if constexpr (std::is_same_v<Item, TableColumn>) {
        visit("width", Verb::Resized, &Item::width);
    } else if constexpr (std::is_same_v<Item, CellStyle>) {
        forEachCellProperty([&](std::string_view name, auto own, auto) { visit(name, Verb::Restyled, own); });
    } else if constexpr (std::is_same_v<Item, Participant>) {
        visit("actor", Verb::Restyled, &Item::isActor);
        visit("box", Verb::Moved, &Item::box);
    } else if constexpr (std::is_same_v<Item, ParticipantBox>) {
        visit("fill", Verb::Restyled, &Item::fill);
    } else if constexpr (std::is_same_v<Item, SequenceStep>) {
        visit("type", Verb::Changed, &Item::kind);
        visit("from", Verb::Reconnected, &Item::from);
        visit("to", Verb::Reconnected, &Item::to);
        visit("side", Verb::Moved, &Item::side);
        visit("activates", Verb::Changed, &Item::activates);
        visit("deactivates", Verb::Changed, &Item::deactivates);
        visit("creates", Verb::Changed, &Item::creates);
        visit("destroys", Verb::Changed, &Item::destroys);
        visit("destroysSender", Verb::Changed, &Item::destroysSender);
        visit("head", Verb::Restyled, &Item::head);
        visit("fill", Verb::Restyled, &Item::fill);
    }
    visit("unknown keys", Verb::Changed, &Item::unknown);
}

/// A field's value for a message. A field that reconnects names a participant of `sequence`, and one that moves a box.
template <class Value>
[[nodiscard]] std::string shownValueOf(const Value& value, Verb verb, const IndexedSequence* sequence)
{
    if constexpr (std::is_same_v<Value, Label>) {
        return shownLabelOf(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        if (verb == Verb::Moved && sequence)
            return nameOfBox(*sequence, value);
        return verb == Verb::Reconnected ? nameOfParticipant(*sequence, value) : quotedName(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? shownValueOf(*value, verb, sequence) : "default";
    } else if constexpr (std::is_same_v<Value, double>) {
        return value == 0 ? "default" : jsonOf(value);
    } else {
        return jsonOf(value);
    }
}

/// True if they differ in none of those fields.
template <class Item>
[[nodiscard]] bool haveSameFields(const Item& a, const Item& b)
{
    bool same = true;
    forEachPartField<Item>([&](std::string_view, Verb, auto field) { same = same && a.*field == b.*field; });
    return same;
}

/// The rows and the columns that a cell covers, its own among them.
struct Coverage {
    std::set<Id> rows;
    std::set<Id> columns;

    /// The table must have that cell.
    Coverage(const IndexedTable& table, const Id& row, const Id& column)
    {
        const auto [first, last] = table.body.spanOf({table.rows.indexOf(row), table.columns.indexOf(column)});
        for (std::size_t index = first.row; index <= last.row; ++index)
            rows.insert(table.rows.ids()[index]);
        for (std::size_t index = first.column; index <= last.column; ++index)
            columns.insert(table.columns.ids()[index]);
    }

    /// Without what `table` lacks. A merged cell that only gained or lost a row with its table is then as it was.
    [[nodiscard]] Coverage within(const IndexedTable& table) const
    {
        Coverage rest = *this;
        std::erase_if(rest.rows, [&](const Id& id) { return !table.rows.has(id); });
        std::erase_if(rest.columns, [&](const Id& id) { return !table.columns.has(id); });
        return rest;
    }

    bool operator==(const Coverage&) const = default;
};

} // namespace nearside
