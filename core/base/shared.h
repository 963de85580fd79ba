#pragma once

#include <memory>
#include <utility>

namespace nearside {

/// A value that copies share until one of them is edited. It allocates nothing while it is `T{}`.
template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return value_ ? *value_ : blank(); }
    const T* operator->() const { return &**this; }

    /// This copy's own value, to change. The reference is good until this is next copied.
    T& edit()
    {
        if (value_.use_count() != 1)
            value_ = std::make_shared<T>(**this);
        return *value_;
    }

    /// False guarantees that the value is `T{}`, without a look at it.
    [[nodiscard]] bool allocated() const { return value_ != nullptr; }

    friend bool operator==(const Shared& a, const Shared& b) { return a.value_ == b.value_ || *a == *b; }

private:
    static const T& blank()
    {
        static const T value{};
        return value;
    }

    std::shared_ptr<T> value_;
};

} // namespace nearside
