#pragma once

// How a failed QCOMPARE shows our values.
#include "core/base/number.h"
#include "core/geometry/frame.h"
#include "core/geometry/line.h"

#include <QByteArray>

namespace nearside {

inline char* toString(const Point& point)
{
    return qstrdup(point.save().c_str());
}

inline char* toString(const Line& line)
{
    return qstrdup(line.save().c_str());
}

inline char* toString(const Frame& frame)
{
    std::string text;
    for (const double number : {frame.x, frame.y, frame.width, frame.height, frame.rotation})
        text += formatNumber(number) + ' ';
    return qstrdup(text.c_str());
}

} // namespace nearside

/// The same point, allowing for rounding.
#define COMPARE_POINTS(actual, ...)                                                                                    \
    do {                                                                                                               \
        const nearside::Point actualPoint = (actual);                                                                  \
        const nearside::Point expectedPoint = __VA_ARGS__;                                                             \
        QVERIFY2(actualPoint.near(expectedPoint, 1e-3),                                                                \
                 (actualPoint.save() + ", not " + expectedPoint.save()).c_str());                                      \
    } while (false)
