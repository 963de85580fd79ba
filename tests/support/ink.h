#pragma once

#include "core/geometry/rect.h"
#include "tests/support/programs.h"

#include <QImage>

namespace nearside::testing {

/// One page of a PDF as poppler paints it, at ten pixels to the millimetre.
struct PrintedPage {
    explicit PrintedPage(const QString& path, int number = 1)
        : pixels(QImage::fromData(outputOf(
              "pdftoppm", {"-gray", "-r", "254", "-f", QString::number(number), "-l", QString::number(number), path})))
    {
        pixels.convertTo(QImage::Format_Grayscale8);
    }

    /// In millimetres.
    [[nodiscard]] Vector size() const { return Vector{1.0 * pixels.width(), 1.0 * pixels.height()} / 10; }

    /// The box round all that is darker than `lightest`, in millimetres.
    [[nodiscard]] Rect ink(int lightest = 128) const
    {
        Rect box;
        for (int y = 0; y < pixels.height(); ++y) {
            const uchar* row = pixels.constScanLine(y);
            for (int x = 0; x < pixels.width(); ++x)
                if (row[x] < lightest)
                    box = box.united(Rect{x / 10.0, y / 10.0, (x + 1) / 10.0, (y + 1) / 10.0});
        }
        return box;
    }

    QImage pixels;
};

} // namespace nearside::testing
