#pragma once

#include "core/geometry/transform.h"

namespace nearside {

/// Which part of the page the canvas shows. It is kept in doubles, since scroll bars run out far from the origin.
/// The screen's coordinates are logical pixels from the canvas's top left.
class Viewport {
public:
    static constexpr double leastZoom = 1e-7;
    static constexpr double mostZoom = 1024;

    [[nodiscard]] double zoom() const { return zoom_; }
    [[nodiscard]] double pixelRatio() const { return pixelRatio_; }
    [[nodiscard]] Rect screen() const { return {0, 0, size_.x, size_.y}; }
    [[nodiscard]] Rect area() const { return toPage()(screen()); }
    [[nodiscard]] Transform toScreen() const { return {{zoom_, 0}, {0, zoom_}, -deviceScroll() / pixelRatio_}; }
    [[nodiscard]] Transform toPage() const { return toScreen().inverse(); }
    /// How far the view has scrolled, in whole pixels of the device, so that what was painted can be used again.
    [[nodiscard]] Vector deviceScroll() const
    {
        return {std::round(scroll_.x * pixelRatio_), std::round(scroll_.y * pixelRatio_)};
    }

    void resize(Vector size, double pixelRatio);
    void scrollBy(Vector pixels) { scroll_ = scroll_ + pixels; }
    /// The page stays still under `fixed`, a point of the screen.
    void zoomTo(double zoom, Point fixed);
    /// Centres `box`, as large as fits but at no more than `most`.
    void fit(const Rect& box, double most = mostZoom);
    /// Scrolls as little as will bring `box` into view.
    void reveal(const Rect& box);

private:
    double zoom_ = 1;
    Vector scroll_;
    Vector size_{1, 1};
    double pixelRatio_ = 1;
};

} // namespace nearside
