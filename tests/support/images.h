#pragma once

#include <QImage>

namespace nearside::testing {

/// How two images of one size differ, in levels of 255 of the channel that differs most at each pixel.
struct ImageDifference {
    int most = 0;
    double mean = 0;
};

inline ImageDifference differenceBetween(const QImage& a, const QImage& b)
{
    ImageDifference difference;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            const int here =
                std::max({qAbs(qRed(p) - qRed(q)), qAbs(qGreen(p) - qGreen(q)), qAbs(qBlue(p) - qBlue(q))});
            difference.most = std::max(difference.most, here);
            difference.mean += here;
        }
    }
    difference.mean /= a.width() * a.height();
    return difference;
}

/// How many black pixels would be as dark as that part of an image on white.
inline double inkIn(const QImage& image, const QRect& part)
{
    double ink = 0;
    for (int y = part.top(); y <= part.bottom(); ++y)
        for (int x = part.left(); x <= part.right(); ++x)
            ink += 1 - qGray(image.pixel(x, y)) / 255.0;
    return ink;
}

inline double inkIn(const QImage& image)
{
    return inkIn(image, image.rect());
}

} // namespace nearside::testing
