#pragma once

#include <QChar>
#include <QStringView>

namespace nearside {

/// The key in the same place on an English keyboard, if `key` is a Russian letter. Shortcuts go by place.
[[nodiscard]] inline Qt::Key latinKey(int key)
{
    constexpr QStringView russian = u"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
    constexpr QStringView english = u"QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.";
    const qsizetype place = key <= 0xffff ? russian.indexOf(QChar(key)) : -1;
    return static_cast<Qt::Key>(place < 0 ? key : english[place].unicode());
}

} // namespace nearside
