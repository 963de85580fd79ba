#pragma once

#include "core/render/patch_index.h"
#include "core/scene/scene.h"

#include <functional>
#include <map>
#include <unordered_map>

namespace nearside {

/// Elements that may hide others, found by area. Each question stops at its first answer, so it stays quick in a heap,
/// where the scene's index would list the whole heap.
class Covers {
public:
    explicit Covers(const Scene& scene) : scene_(scene) {}

    void add(Slot slot);
    [[nodiscard]] bool empty() const { return grids_.empty(); }

    /// False only if none paints there. It draws no figure.
    [[nodiscard]] bool mayMeet(const Rect& area) const;
    /// True if one patch hides all of it. It tries only the first few that reach round it.
    [[nodiscard]] bool oneHides(const Quad& quad);
    /// True if they hide it between them, as far as a fine mesh of points can tell.
    [[nodiscard]] bool hide(const Quad& quad);
    /// From back to front, the opaque colours and the unfaded pictures that meet it.
    [[nodiscard]] std::vector<const Patch*> opaqueOver(const Quad& quad);
    /// The pieces of opaque strokes whose bounds meet it, in no fixed order.
    [[nodiscard]] std::vector<const Patch*> opaqueStrokesNear(const Rect& area);

    /// Those of any element whose bounds meet `area`, from back to front. They are made when first asked for.
    [[nodiscard]] std::vector<const Patch*> patchesAt(Slot slot, const Rect& area);

private:
    struct Entry {
        Rect reach;
        Slot slot = 0;
    };
    /// Square cells of one size. It holds the elements that just fit in a cell, in each cell that they touch.
    struct Grid {
        std::unordered_map<std::uint64_t, std::vector<Entry>> cells;
    };

    /// Tries those that meet `area` until `accepts` one. It may try one more than once.
    bool anyMeeting(const Rect& area, const std::function<bool(const Entry&)>& accepts) const;

    const Scene& scene_;
    std::map<double, Grid> grids_; ///< By the size of their cells, which is a power of two.
    std::unordered_map<Slot, PatchIndex> patches_;
};

} // namespace nearside
