#pragma once

#include "core/geometry/point.h"
#include "tests/support/paths.h"

#include <QStringList>

namespace nearside::testing {

/// The rows of a CSV file in tests/cases, below its header.
inline QList<QStringList> caseRowsOf(const QString& name)
{
    QList<QStringList> rows;
    for (const QString& row :
         QString::fromStdString(contentsOf(sourcePath("tests/cases/" + name))).split('\n', Qt::SkipEmptyParts))
        rows.append(row.trimmed().split(','));
    return rows.mid(1);
}

/// The point whose x is in `column`, and whose y is in the next.
inline Point pointIn(const QStringList& row, int column)
{
    return {row[column].toDouble(), row[column + 1].toDouble()};
}

} // namespace nearside::testing
