#pragma once

#include "core/geometry/point.h"

#include <QChar>
#include <QStringView>

#include <optional>

namespace nearside {

/// The key in the same place on an English keyboard, if `key` is a Russian letter. Shortcuts go by place.
[[nodiscard]] inline Qt::Key latinKey(int key)
{
    constexpr QStringView russian = u"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
    constexpr QStringView english = u"QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.";
    const qsizetype place = key <= 0xffff ? russian.indexOf(QChar(key)) : -1;
    return static_cast<Qt::Key>(place < 0 ? key : english[place].unicode());
}

[[nodiscard]] inline std::optional<Vector> directionOfArrow(int key)
{
    switch (key) {
    case Qt::Key_Left: return Vector{-1, 0};
    case Qt::Key_Right: return Vector{1, 0};
    case Qt::Key_Up: return Vector{0, -1};
    case Qt::Key_Down: return Vector{0, 1};
    default: return std::nullopt;
    }
}

} // namespace nearside
