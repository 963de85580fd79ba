#pragma once

#include "core/document/record_set.h"

#include <span>
#include <unordered_map>

namespace nearside {

/// For each id, the slots of the records that name it.
class Backlinks {
public:
    /// Notes that the record in `slot` names `after` instead of `before`. Either may be empty.
    void relink(Slot slot, const Id& before, const Id& after);
    /// Makes the links that were noted take effect. Doing many at once keeps a crowded id cheap.
    void settle();

    /// Rising. A record that names the id twice is there twice.
    [[nodiscard]] std::span<const Slot> to(const Id& id) const;
    /// The ids that are named more than `count` times.
    [[nodiscard]] std::vector<Id> namedMoreThan(std::size_t count) const;

private:
    struct Pending {
        std::vector<Slot> removed;
        std::vector<Slot> added;
    };
    struct Links {
        Id id;
        std::vector<Slot> from;
    };

    [[nodiscard]] std::vector<Slot>& linksTo(const Id& id);

    RecordSet<Links> links_;
    std::unordered_map<Id, Pending> pending_;
};

} // namespace nearside
