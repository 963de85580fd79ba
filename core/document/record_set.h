#pragma once

#include "core/document/chunked_vector.h"
#include "core/document/id.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <string_view>

namespace nearside {

/// Where a `RecordSet` keeps a record. It stays the same until the record is erased, and may then be used again.
using Slot = std::uint32_t;

inline void sortUniquely(std::vector<Slot>& some)
{
    if (!std::ranges::is_sorted(some))
        std::ranges::sort(some);
    some.erase(std::ranges::unique(some).begin(), some.end());
}

/// Records that each have a distinct, non-empty `id`. A copy is a cheap snapshot that another thread may read.
template <class Record>
class RecordSet {
public:
    [[nodiscard]] std::size_t size() const { return records_.size() - vacant_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    /// One past the greatest slot there has been.
    [[nodiscard]] Slot slotLimit() const { return static_cast<Slot>(records_.size()); }
    [[nodiscard]] bool holds(Slot slot) const { return slot < slotLimit() && !records_[slot].id.empty(); }
    const Record& operator[](Slot slot) const { return records_[slot]; }

    /// The record, to change in all but its id.
    Record& edit(Slot slot) { return records_.edit(slot); }

    /// The slots in use, rising.
    [[nodiscard]] auto usedSlots() const
    {
        return std::views::iota(Slot{0}, slotLimit()) | std::views::filter([this](Slot slot) { return holds(slot); });
    }
    /// The records, by slot.
    [[nodiscard]] auto all() const
    {
        return usedSlots() | std::views::transform([this](Slot slot) -> const Record& { return records_[slot]; });
    }

    [[nodiscard]] std::optional<Slot> slotOf(std::string_view id) const
    {
        if (empty())
            return std::nullopt;
        const Bucket& bucket = buckets_[probe(id, hashOf(id))];
        return bucket.used() ? std::optional(bucket.slot) : std::nullopt;
    }

    /// Null if there is none. Good until the set is next changed.
    [[nodiscard]] const Record* find(std::string_view id) const
    {
        const auto slot = slotOf(id);
        return slot ? &records_[*slot] : nullptr;
    }

    /// Adds the record, or replaces the one with its id.
    Slot put(Record record)
    {
        if ((size() + 1) * 3 > buckets_.size() * 2)
            growIndex();
        const std::uint32_t hash = hashOf(record.id);
        const std::size_t position = probe(record.id, hash);
        if (!buckets_[position].used())
            buckets_.edit(position) = {hash, vacant_.size() == 0 ? slotLimit() : vacant_.pop()};
        const Slot slot = buckets_[position].slot;
        if (slot == slotLimit())
            records_.push(std::move(record));
        else
            records_.edit(slot) = std::move(record);
        return slot;
    }

    void erase(std::string_view id)
    {
        if (!slotOf(id))
            return;
        std::size_t gap = probe(id, hashOf(id));
        vacant_.push(buckets_[gap].slot);
        records_.edit(buckets_[gap].slot) = {};
        // Later buckets move up, so that no search stops early at the gap.
        for (std::size_t next = wrap(gap + 1); buckets_[next].used(); next = wrap(next + 1)) {
            if (wrap(next - buckets_[next].hash) >= wrap(next - gap)) {
                buckets_.edit(gap) = Bucket(buckets_[next]);
                gap = next;
            }
        }
        buckets_.edit(gap) = {};
    }

    /// The same records, wherever they are kept.
    bool operator==(const RecordSet& other) const
    {
        return size() == other.size() && std::ranges::all_of(all(), [&](const Record& record) {
                   const Record* twin = other.find(record.id);
                   return twin && *twin == record;
               });
    }

private:
    /// The index is open-addressed, and lives in chunks too: a standard map would make every snapshot a deep copy.
    struct Bucket {
        std::uint32_t hash = 0;
        Slot slot = ~Slot{0};
        [[nodiscard]] bool used() const { return slot != ~Slot{0}; }
    };

    static std::uint32_t hashOf(std::string_view id)
    {
        return static_cast<std::uint32_t>(std::hash<std::string_view>{}(id));
    }
    [[nodiscard]] std::size_t wrap(std::size_t position) const { return position & (buckets_.size() - 1); }

    /// The bucket that has `id`, or else the unused one where it would go.
    [[nodiscard]] std::size_t probe(std::string_view id, std::uint32_t hash) const
    {
        for (std::size_t position = wrap(hash);; position = wrap(position + 1)) {
            const Bucket& bucket = buckets_[position];
            if (!bucket.used() || (bucket.hash == hash && records_[bucket.slot].id == id))
                return position;
        }
    }

    void growIndex()
    {
        ChunkedVector<Bucket> old(std::max<std::size_t>(buckets_.size() * 2, 16));
        std::swap(old, buckets_);
        for (std::size_t i = 0; i < old.size(); ++i) {
            if (!old[i].used())
                continue;
            std::size_t position = wrap(old[i].hash);
            while (buckets_[position].used())
                position = wrap(position + 1);
            buckets_.edit(position) = old[i];
        }
    }

    ChunkedVector<Record> records_;
    ChunkedVector<Bucket> buckets_;
    ChunkedVector<Slot> vacant_;
};

} // namespace nearside
