#pragma once

#include "core/render/patches.h"

namespace nearside {

/// The patches of one element, found by area. A table or a sequence may have thousands, and as many texts that ask.
class PatchIndex {
public:
    PatchIndex() = default;
    explicit PatchIndex(std::vector<Patch> patches);

    /// From back to front, those whose bounds meet `area`.
    [[nodiscard]] std::vector<const Patch*> near(const Rect& area) const;

private:
    void collect(std::size_t node, const Rect& area, std::vector<const Patch*>& found) const;

    std::vector<Patch> patches_;
    /// A binary tree from index 1, whose second half is the patches. Those painted in turn tend to lie together.
    std::vector<Rect> bounds_;
};

} // namespace nearside
