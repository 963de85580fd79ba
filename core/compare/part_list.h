#pragma once

#include "core/compare/key_order.h"

namespace nearside {

/// One version of a table's rows or columns, or of a sequence's participants, steps or boxes, by id.
/// It views the list.
template <class Item>
class PartList {
public:
    explicit PartList(const std::vector<Item>& items)
    {
        for (const Item& item : items)
            add(item);
    }
    explicit PartList(const std::vector<Shared<Item>>& items)
    {
        for (const Shared<Item>& item : items)
            add(*item);
    }

    [[nodiscard]] const KeyOrder& ids() const { return ids_; }
    [[nodiscard]] bool has(const Id& id) const { return ranks_.contains(id); }
    [[nodiscard]] std::size_t indexOf(const Id& id) const { return ranks_.at(id); }
    [[nodiscard]] const Item* find(const Id& id) const
    {
        const auto found = ranks_.find(id);
        return found == ranks_.end() ? nullptr : items_[found->second];
    }

private:
    void add(const Item& item)
    {
        ranks_.emplace(item.id, ids_.size());
        ids_.push_back(item.id);
        items_.push_back(&item);
    }

    KeyOrder ids_;
    Ranks ranks_;
    std::vector<const Item*> items_;
};

/// One version of a table.
struct IndexedTable {
    explicit IndexedTable(const TableBody& table) : body(table), rows(table.rows), columns(table.columns) {}

    /// Null if it lacks the row or the column.
    [[nodiscard]] const TableCell* cell(const Id& row, const Id& column) const
    {
        return rows.has(row) && columns.has(column) ? &body.cell({rows.indexOf(row), columns.indexOf(column)})
                                                    : nullptr;
    }

    const TableBody& body;
    PartList<TableRow> rows;
    PartList<TableColumn> columns;
};

/// Where a step lies among the frames of its sequence.
struct StepPlace {
    Id frame;   ///< The step that opens the innermost frame round it. An "else" and an "end" are in their own.
    Id section; ///< That step, or the last "else" of that frame before it.
};

/// One version of a sequence.
struct IndexedSequence {
    explicit IndexedSequence(const SequenceBody& sequence);

    [[nodiscard]] const StepPlace& placeOf(const Id& step) const { return places[steps.indexOf(step)]; }

    const SequenceBody& body;
    PartList<Participant> participants;
    PartList<SequenceStep> steps;
    PartList<ParticipantBox> boxes;
    std::vector<StepPlace> places;
};

/// True for an "else" or an "end", which mean nothing without the step that opens their frame.
[[nodiscard]] inline bool continuesFrame(const SequenceStep& step)
{
    return step.kind == StepKind::Else || step.kind == StepKind::End;
}

/// The element with one blank part in place of all its own, so that its other fields can be compared alone.
[[nodiscard]] Element withoutParts(Element element);

} // namespace nearside
