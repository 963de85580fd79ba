#include "ui/canvas/viewport.h"

namespace nearside {
namespace {

constexpr double marginPixels = 40;

} // namespace

void Viewport::resize(Vector size, double pixelRatio)
{
    size_ = size;
    pixelRatio_ = pixelRatio;
}

void Viewport::zoomTo(double zoom, Point fixed)
{
    const Vector anchor = (fixed + scroll_ - Point{}) / zoom_;
    zoom_ = std::clamp(zoom, leastZoom, mostZoom);
    scroll_ = anchor * zoom_ - (fixed - Point{});
}

void Viewport::fit(const Rect& box, double most)
{
    if (box.empty()) {
        zoom_ = 1;
        scroll_ = {};
        return;
    }
    const auto fitting = [&](double room, double length) {
        return length > 0 ? std::max(room - 2 * marginPixels, 1.0) / length : most;
    };
    zoom_ = std::clamp(std::min(fitting(size_.x, box.width()), fitting(size_.y, box.height())), leastZoom, most);
    scroll_ = (box.centre() - Point{}) * zoom_ - size_ / 2;
}

void Viewport::reveal(const Rect& box)
{
    const Rect shown = toScreen()(box);
    const auto shift = [](double low, double high, double room) {
        if (low >= 0 && high <= room)
            return 0.0;
        if (high - low > room - 2 * marginPixels)
            return high < 0 || low > room ? (low + high - room) / 2 : 0;
        return low < 0 ? low - marginPixels : high - room + marginPixels;
    };
    if (!box.empty())
        scrollBy({shift(shown.left, shown.right, size_.x), shift(shown.top, shown.bottom, size_.y)});
}

} // namespace nearside
