#pragma once

#include "core/render/patches.h"
#include "core/scene/scene.h"

namespace nearside {

/// Colours that differ by no more than this, of 255 in each channel, look the same.
inline constexpr int unnoticed = 3;

/// What lies behind a small area of the page, and the colours that it mixes to there.
class Backdrop {
public:
    Backdrop(const Scene& scene, const Quad& area, Color paper) : scene_(scene), area_(area), paper_(paper) {}

    /// Adds an element behind those that it has. The patches are the element's, and must outlive this.
    void addBehind(Slot slot, std::span<const Patch* const> patches, double opacity);
    [[nodiscard]] const Quad& area() const { return area_; }
    /// True if it surely has one colour all over.
    [[nodiscard]] bool isEven() const { return even_; }
    /// True if nothing further back can show.
    [[nodiscard]] bool isComplete() const { return complete_; }

    /// True if it is opaque at that point, and looks like `color`.
    [[nodiscard]] bool matchesAt(Point point, Color color) const;
    /// True if letters of that colour would show nowhere in the area.
    [[nodiscard]] bool matches(Color color) const;

private:
    /// An element is faded as one, after its patches are mixed.
    struct Coat {
        Slot slot = 0;
        double opacity = 1;
        std::vector<const Patch*> patches; ///< From front to back.
    };
    struct Mix;

    [[nodiscard]] Mix mixAt(Point point) const;
    /// True if letters of that colour would show as gaps in lines that are too thin to be patches.
    [[nodiscard]] bool isHatchedAgainst(Color color) const;

    const Scene& scene_;
    Quad area_;
    Color paper_;
    std::vector<Coat> coats_; ///< From front to back.
    bool complete_ = false;
    bool even_ = true;
};

} // namespace nearside
