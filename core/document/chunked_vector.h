#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

namespace nearside {

/// A vector whose copies share its chunks, so a snapshot is cheap and a write copies at most one chunk.
/// The first chunk starts small and doubles, so that a page with one element takes little memory.
template <class T>
class ChunkedVector {
public:
    ChunkedVector() = default;
    explicit ChunkedVector(std::size_t size) : size_(size), capacity_(std::min(size, chunkSize))
    {
        if (size > 0)
            chunks_.push_back(std::make_shared<T[]>(capacity_));
        while (capacity_ < size)
            grow();
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const { return chunks_[index / chunkSize][index % chunkSize]; }

    T& edit(std::size_t index)
    {
        Chunk& chunk = chunks_[index / chunkSize];
        if (chunk.use_count() > 1)
            chunk = copyOf(chunk, std::min(capacity_, chunkSize));
        return chunk[index % chunkSize];
    }

    void push(T value)
    {
        if (size_ == capacity_)
            grow();
        edit(size_++) = std::move(value);
    }

    T pop() { return std::move(edit(--size_)); }

private:
    static constexpr std::size_t chunkSize = sizeof(T) <= 8 ? 4096 : 256;
    using Chunk = std::shared_ptr<T[]>;

    [[nodiscard]] Chunk copyOf(const Chunk& chunk, std::size_t room) const
    {
        Chunk copy = std::make_shared<T[]>(room);
        std::copy_n(chunk.get(), std::min(capacity_, chunkSize), copy.get());
        return copy;
    }

    void grow()
    {
        const std::size_t room = std::clamp<std::size_t>(capacity_ * 2, 1, chunkSize);
        if (capacity_ > 0 && capacity_ < chunkSize) {
            chunks_.front() = copyOf(chunks_.front(), room);
            capacity_ = room;
        } else {
            chunks_.push_back(std::make_shared<T[]>(room));
            capacity_ += room;
        }
    }

    std::vector<Chunk> chunks_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace nearside
