#pragma once

#include "core/base/error.h"
#include "core/formats/dot/attributes.h"

namespace nearside::dot {

/// What the readers of one file's graphs, nodes and edges share.
class Context {
public:
    Context(Notes& summary, std::string_view text) : notes(summary), text_(text), allowance_(extraBytes + text.size())
    {}

    /// Counts bytes that defaults, escapes or merged cells make out of few. Throws `Error` when they get too many.
    void spend(std::size_t bytes)
    {
        if (bytes > allowance_)
            throw Error{"defaults, escapes and tables make more than " + std::to_string(extraBytes >> 20) +
                        " MB of text that the file does not hold"};
        allowance_ -= bytes;
    }

    /// Call it for each node, edge and cluster.
    void takeIn(const Attributes& attributes)
    {
        constexpr std::size_t ordinary = 256;
        spend(std::max(attributes.byteCount(), ordinary) - ordinary);
        attributes.noteUndrawn(notes);
    }

    [[nodiscard]] Error errorAt(std::size_t offset, std::string_view cause) const
    {
        return Error::atOffset(text_, offset, cause);
    }

    Notes& notes;

private:
    static constexpr std::size_t extraBytes = std::size_t{64} << 20;

    std::string_view text_;
    std::size_t allowance_;
};

} // namespace nearside::dot
