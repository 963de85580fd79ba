#include "core/document/row_index.h"

#include "core/base/cache.h"
#include "core/document/compound_key.h"

namespace nearside {
namespace {

/// A table with no more rows is searched from its top.
constexpr std::size_t fewRows = 32;
constexpr std::size_t mostIndexedRows = 200'000;

using RowIndex = std::unordered_map<Id, std::size_t>;

std::shared_ptr<const RowIndex> rowIndexOf(const Element& table)
{
    using Key = CompoundKey<TableBody>;
    static Cache<Key, std::shared_ptr<const RowIndex>, Key::Hash> indices(mostIndexedRows);
    return indices.get(Key(table), [&] {
        const auto& rows = table.as<TableBody>()->rows;
        auto index = std::make_shared<RowIndex>(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row)
            index->emplace(rows[row]->id, row);
        return std::pair(std::move(index), rows.size());
    });
}

} // namespace

std::optional<std::size_t> indexOfRow(const Element& element, const Id& row)
{
    const auto* table = element.as<TableBody>();
    if (!table)
        return std::nullopt;
    if (table->rows.size() <= fewRows) {
        const auto found = std::ranges::find(table->rows, row, [](const auto& each) -> const Id& { return each->id; });
        return found == table->rows.end() ? std::nullopt : std::optional<std::size_t>(found - table->rows.begin());
    }
    const auto index = rowIndexOf(element);
    const auto found = index->find(row);
    return found == index->end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> indexOfRow(const Element& element, const Glue& glue)
{
    const auto* row = glue.at<Glue::Row>();
    return row ? indexOfRow(element, row->id) : std::nullopt;
}

} // namespace nearside
