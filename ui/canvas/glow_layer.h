#pragma once

#include "core/geometry/line.h"

#include <QColor>

#include <vector>

class QPainter;

namespace nearside {

/// Translucent strokes of one colour that don't darken where they overlap. For hundreds, it is far quicker than Qt.
class GlowLayer {
public:
    /// In pixels of the device.
    void add(const Line& line, double width) { strokes_.push_back({line, width}); }
    /// Over the painter's first `size` pixels of the device.
    void paint(QPainter& painter, QSize size, double pixelRatio, QColor color) const;

private:
    struct Stroke {
        Line line;
        double width = 0;
    };
    std::vector<Stroke> strokes_;
};

} // namespace nearside
