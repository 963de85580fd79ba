#pragma once

#include "core/graph/graph.h"

namespace nearside::mermaid {

/// The inside of a Markdown code block that is marked `mermaid`.
struct Fence {
    TextRange range;
    std::size_t quoteDepth = 0; ///< So many `>` start each of its lines.
};

/// md4c gives no places in the text, which errors and mentions need.
[[nodiscard]] std::vector<Fence> fencesIn(std::string_view markdown);

/// Puts spaces in place of the `>` that quote the fence's lines.
void blankQuoteMarks(std::string& markdown, const Fence& fence);

} // namespace nearside::mermaid
