#pragma once

#include <mutex>
#include <unordered_map>
#include <utility>

namespace nearside {

/// Remembers values up to about a total cost, and forgets those unused for longest. Several threads may use it at once.
template <class Key, class Value, class Hash = std::hash<Key>>
class Cache {
public:
    explicit Cache(std::size_t budget) : budget_(budget) {}

    /// The value for `key`. If there is none, `make()` gives it and its cost. No lock is held while that runs.
    template <class Make>
    Value get(const Key& key, Make make)
    {
        std::unique_lock lock(mutex_);
        if (const auto found = recent_.find(key); found != recent_.end())
            return found->second.first;
        auto old = older_.extract(key);
        lock.unlock();
        const Entry entry = old ? std::move(old.mapped()) : Entry(make());
        lock.lock();
        if (spent_ > budget_ / 2) {
            older_ = std::exchange(recent_, {});
            spent_ = 0;
        }
        if (recent_.emplace(key, entry).second)
            spent_ += entry.second;
        return entry.first;
    }

private:
    using Entry = std::pair<Value, std::size_t>;

    // An entry that is used moves to `recent_`. When that is full it replaces `older_`, whose entries are dropped. This
    // is cheaper than keeping every entry in order of use.
    std::unordered_map<Key, Entry, Hash> recent_;
    std::unordered_map<Key, Entry, Hash> older_;
    std::size_t budget_;
    std::size_t spent_ = 0;
    std::mutex mutex_;
};

} // namespace nearside
