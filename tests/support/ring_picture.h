#pragma once

#include "core/document/element.h"

#include <QBuffer>
#include <QPainter>

namespace nearside::testing {

inline Element makeImage(Id id, const Frame& frame, const Picture& picture)
{
    return {std::move(id), Shared(ImageBody{frame, picture})};
}

inline Picture pngPictureOf(const QImage& image)
{
    QBuffer png;
    image.save(&png, "png");
    return {"image/png", png.data().toStdString()};
}

/// A blue ring on nothing, 100 pixels across and 10 thick.
inline Picture ringPng()
{
    QImage image(100, 100, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::blue, 10));
    painter.drawEllipse(5, 5, 90, 90);
    painter.end();
    return pngPictureOf(image);
}

/// The same in vectors.
inline Picture ringSvg()
{
    return {"image/svg+xml", "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>"
                             "<circle cx='50' cy='50' r='45' fill='none' stroke='blue' stroke-width='10'/></svg>"};
}

} // namespace nearside::testing
