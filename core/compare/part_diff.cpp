#include "core/compare/part_diff.h"

#include "core/compare/part_fields.h"

namespace nearside {
namespace {

class PartDifferences {
public:
    explicit PartDifferences(std::string owner) : owner_(std::move(owner)) {}

    void compare(const IndexedTable& before, const IndexedTable& after)
    {
        compareLists(before, after, &IndexedTable::columns, titleOfColumn);
        compareLists(before, after, &IndexedTable::rows, titleOfRow);
        const bool sameColumns = before.columns.ids() == after.columns.ids();
        for (const Id& row : after.rows.ids())
            if (const TableRow* old = before.rows.find(row); old && !(sameColumns && *old == *after.rows.find(row)))
                for (const Id& column : after.columns.ids())
                    if (before.columns.has(column))
                        compareCell(before, after, row, column);
    }

    void compare(const IndexedSequence& before, const IndexedSequence& after)
    {
        sequences_ = {&before, &after};
        compareLists(before, after, &IndexedSequence::boxes, titleOfBox);
        compareLists(before, after, &IndexedSequence::participants, titleOfParticipant);
        compareLists(before, after, &IndexedSequence::steps, titleOfStep);
    }

    std::vector<Difference> all;

private:
    using Details = std::map<Verb, std::string>;

    void add(Verb verb, const std::string& title, std::string detail = {})
    {
        const char* link = verb == Verb::Added ? " to " : verb == Verb::Removed ? " from " : " in ";
        all.push_back({{}, verb, title + link + owner_, std::move(detail)});
    }

    void addAll(const Details& details, const auto& title)
    {
        for (const auto& [verb, detail] : details)
            add(verb, title(), detail);
    }

    static void note(Details& details, Verb verb, std::string_view key, const std::string& old, const std::string& now)
    {
        std::string& detail = details[verb];
        detail.append(detail.empty() ? "" : ", ").append(key).append(' ' + old + " → " + now);
    }

    template <class Item>
    void noteFields(Details& details, const Item& before, const Item& after) const
    {
        forEachPartField<Item>([&](std::string_view key, Verb verb, auto field) {
            if (before.*field != after.*field)
                note(details, verb, key, shownValueOf(before.*field, verb, sequences_[0]),
                     shownValueOf(after.*field, verb, sequences_[1]));
        });
    }

    /// The end of a frame comes and goes with its opening, which is named.
    template <class Item>
    static bool isSeenAlone(const Item& item)
    {
        if constexpr (std::is_same_v<Item, SequenceStep>)
            return item.kind != StepKind::End;
        return true;
    }

    /// A step that stays where it is while a frame comes or goes round it has not moved.
    static void noteSection(Details& details, const IndexedSequence& before, const IndexedSequence& after,
                            const Id& step)
    {
        const Id& old = before.placeOf(step).section;
        const Id& now = after.placeOf(step).section;
        const bool bothLast = (old.empty() || after.steps.has(old)) && (now.empty() || before.steps.has(now));
        if (old == now || continuesFrame(*after.steps.find(step)) || !(bothLast || details.contains(Verb::Moved)))
            return;
        std::string& detail = details[Verb::Moved];
        detail = (now.empty() ? "out of " + titleOfStep(before, old) : "into " + titleOfStep(after, now)) +
                 (detail.empty() ? "" : ", " + detail);
    }

    template <class Whole, class Item>
    void compareLists(const Whole& before, const Whole& after, PartList<Item> Whole::* list, const auto& title)
    {
        const PartList<Item>& old = before.*list;
        const PartList<Item>& now = after.*list;
        for (const Id& id : old.ids())
            if (!now.has(id) && isSeenAlone(*old.find(id)))
                add(Verb::Removed, title(before, id));
        const auto placed = keysPlaced(old.ids(), now.ids());
        for (const Id& id : now.ids()) {
            if (!old.has(id)) {
                if (isSeenAlone(*now.find(id)))
                    add(Verb::Added, title(after, id));
                continue;
            }
            Details details;
            if (const std::size_t index = now.indexOf(id); placed.contains(id))
                details[Verb::Moved] = index == 0 ? "now first" : "now after " + title(after, now.ids()[index - 1]);
            if constexpr (std::is_same_v<Item, SequenceStep>)
                noteSection(details, before, after, id);
            noteFields(details, *old.find(id), *now.find(id));
            addAll(details, [&] { return title(after, id); });
        }
    }

    void compareCell(const IndexedTable& before, const IndexedTable& after, const Id& row, const Id& column)
    {
        const TableCell& old = *before.cell(row, column);
        const TableCell& now = *after.cell(row, column);
        Details details;
        noteFields(details, old, now);
        noteFields(details, *old.style, *now.style);
        const auto span = [](const TableCell& cell) {
            return std::to_string(cell.rowSpan) + " × " + std::to_string(cell.columnSpan);
        };
        if (span(old) != span(now) &&
            Coverage(before, row, column).within(after) != Coverage(after, row, column).within(before))
            note(details, Verb::Changed, "merged cells", span(old), span(now));
        addAll(details, [&] { return titleOfCell(after, row, column); });
    }

    std::string owner_;
    std::array<const IndexedSequence*, 2> sequences_{}; ///< Before and after.
};

} // namespace

std::vector<Difference> differencesOfParts(const Element& before, const Element& after)
{
    if (before.kind() != after.kind() || !after.isCompound())
        return {};
    if (const auto* table = after.as<TableBody>()) {
        PartDifferences differences(shownNameOf(after));
        differences.compare(IndexedTable(*before.as<TableBody>()), IndexedTable(*table));
        return std::move(differences.all);
    }
    PartDifferences differences(shownTitleOf(after, {}));
    differences.compare(IndexedSequence(*before.as<SequenceBody>()), IndexedSequence(*after.as<SequenceBody>()));
    return std::move(differences.all);
}

} // namespace nearside
