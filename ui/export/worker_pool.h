#pragma once

#include <QCoreApplication>
#include <QThreadPool>

namespace nearside {

/// For long jobs. Qt's own painting waits on the global pool, so filling that would freeze the window.
[[nodiscard]] inline QThreadPool* exportPool()
{
    static auto* const pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

} // namespace nearside
