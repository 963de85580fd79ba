#pragma once

#include <mutex>
#include <unordered_map>
#include <utility>

namespace nearside {

/// Remembers values up to a total cost, and forgets those unused for longest. Several threads may use it at once.
template <class Key, class Value, class Hash = std::hash<Key>>
class Cache {
public:
    explicit Cache(std::size_t budget) : budget_(budget) {}

    /// The value for `key`, from `make()` if there is none. No lock is held while that runs.
    template <class Make>
    Value get(const Key& key, std::size_t cost, Make make)
    {
        std::unique_lock lock(mutex_);
        if (const auto found = recent_.find(key); found != recent_.end())
            return found->second;
        auto old = older_.extract(key);
        lock.unlock();
        Value value = old ? std::move(old.mapped()) : make();
        lock.lock();
        if (spent_ + cost > budget_ / 2) {
            older_ = std::exchange(recent_, {});
            spent_ = 0;
        }
        if (recent_.emplace(key, value).second)
            spent_ += cost;
        return value;
    }

private:
    // Two generations stand in for a list in order of use: what stays in `older_` for a whole one is dropped.
    std::unordered_map<Key, Value, Hash> recent_;
    std::unordered_map<Key, Value, Hash> older_;
    std::size_t budget_;
    std::size_t spent_ = 0;
    std::mutex mutex_;
};

} // namespace nearside
