#pragma once

#include "core/render/coats.h"
#include "core/render/surface.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// What lies behind a point, in colour and in black and white.
struct Ground {
    Color color;             ///< Opaque. None on a picture.
    Coat coat = Coat::White; ///< White, hatched or black.
};

/// An element's figure in colour, with the coats of its paths.
class CoatedFigure {
public:
    CoatedFigure(const Element& element, Figure colored, Color paper);

    /// The indices of the paths whose fill or broad stroke may hold `point`, from front to back.
    [[nodiscard]] std::vector<Slot> pathsNear(Point point) const;

    Figure figure; ///< Its own paths are gone.
    std::vector<CoatedPath> paths;

private:
    std::vector<Rect> areas_;
    std::optional<SpatialIndex> index_; ///< Of those, if they are many.
};

/// Finds what is behind the parts of a scene's elements. It is quick enough for the canvas, because it looks only at
/// the points that it is asked about, and takes a heap of elements for bare paper.
class Grounds {
public:
    /// A place in the stack: just behind that path of that element.
    struct Depth {
        Slot slot = 0;
        std::size_t path = 0;
    };

    Grounds(const Scene& scene, const DrawOptions& options);

    [[nodiscard]] Ground paper() const { return {paper_}; }
    [[nodiscard]] Ground at(Point point, Depth depth);
    /// Good until `forgetIfFull`.
    [[nodiscard]] const CoatedFigure& figureOf(Slot slot);
    void forgetIfFull();

private:
    const Scene& scene_;
    DrawOptions options_;
    Color paper_;
    std::unordered_map<Slot, CoatedFigure> figures_;
};

} // namespace nearside
