#pragma once

#include "core/document/element.h"
#include "core/document/record_set.h"

#include <QSize>

#include <memory>

namespace nearside::bench {

inline constexpr QSize viewSize(1600, 1000);
/// How far from a line a click may be, at 100%.
inline constexpr double pickRadius = 8;

/// A window on a drawing: Nearside's canvas, or the baseline. It starts out shown and empty. An element's slot is its
/// index in the drawing.
class View {
public:
    virtual ~View() = default;

    /// Builds the model and the scene.
    virtual void open() = 0;
    /// Paints the view until it is sharp.
    virtual void paint() = 0;
    virtual void lookAt(Point centre, double zoom) = 0;
    virtual void scrollBy(Vector pixels) = 0;
    /// Whether a click there would take a line.
    virtual bool picks(Point point) = 0;
    virtual void select(const std::vector<Slot>& elements) = 0;
    virtual void selectAll() = 0;
    virtual void moveSelection(Vector offset) = 0;
};

/// `drawing` must outlive the view.
using MakeView = std::unique_ptr<View> (*)(std::span<const Element> drawing);

[[nodiscard]] std::unique_ptr<View> ourView(std::span<const Element> drawing);
/// A `QGraphicsScene` with one item for each element. It is given the routes, and doesn't keep them up.
[[nodiscard]] std::unique_ptr<View> stockView(std::span<const Element> drawing);

} // namespace nearside::bench
