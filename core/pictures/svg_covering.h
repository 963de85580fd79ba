#pragma once

#include "core/pictures/svg_drawing.h"

#include <map>

namespace nearside {

/// Finds the elements of an SVG picture that lie wholly under opaque ones. It draws only those whose box holds
/// another's box, and each of them once.
class SvgCovers {
public:
    /// Every element must have an id. `svg` must outlive this, and not change.
    SvgCovers(const SvgTree& svg, QSize pixelSize, std::size_t mostToDraw)
        : svg_(svg), pixelSize_(pixelSize), drawsLeft_(mostToDraw)
    {}

    /// Elements are added from front to back. `marks` is the box of the pixels that it paints.
    void add(const QString& id, const QRect& marks);
    /// True if those added so far hide it.
    [[nodiscard]] bool hide(const QString& id, const QRect& marks);

private:
    struct Cover {
        QString id;
        QRect marks;
    };

    void drawThoseAround(const QRect& marks);
    [[nodiscard]] bool isOpaqueAt(int x, int y) const;
    [[nodiscard]] int opaquePixelsIn(const QRect& part) const;

    const SvgTree& svg_;
    QSize pixelSize_;
    std::size_t drawsLeft_;
    std::multimap<int, Cover, std::greater<>> undrawn_; ///< By the area of their boxes.
    std::optional<SvgDrawing> drawing_;
    QImage drawn_; ///< Null until a cover is drawn on it.
    QImage alone_; ///< For the element in question.
};

} // namespace nearside
