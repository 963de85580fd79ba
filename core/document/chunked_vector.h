#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace nearside {

/// A vector whose copies share its chunks, so a snapshot is cheap and a write copies at most one chunk.
template <class T>
class ChunkedVector {
public:
    ChunkedVector() = default;
    explicit ChunkedVector(std::size_t size)
    {
        while (chunks_.size() * chunkSize < size)
            chunks_.push_back(std::make_shared<Chunk>());
        size_ = size;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const { return (*chunks_[index / chunkSize])[index % chunkSize]; }

    T& edit(std::size_t index)
    {
        auto& chunk = chunks_[index / chunkSize];
        if (chunk.use_count() > 1)
            chunk = std::make_shared<Chunk>(*chunk);
        return (*chunk)[index % chunkSize];
    }

    void push(T value)
    {
        if (size_ == chunks_.size() * chunkSize)
            chunks_.push_back(std::make_shared<Chunk>());
        edit(size_++) = std::move(value);
    }

    T pop() { return std::move(edit(--size_)); }

private:
    static constexpr std::size_t chunkSize = sizeof(T) <= 8 ? 4096 : 256;
    using Chunk = std::array<T, chunkSize>;

    std::vector<std::shared_ptr<Chunk>> chunks_;
    std::size_t size_ = 0;
};

} // namespace nearside
