#pragma once

#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nearside::testing {

/// The rows of a file of JSON lines in tests/cases.
inline QList<QJsonObject> casesIn(const QString& name)
{
    QList<QJsonObject> rows;
    for (const QByteArray& line : QByteArray::fromStdString(contentsOf(sourcePath("tests/cases/" + name))).split('\n'))
        if (!line.trimmed().isEmpty())
            rows.append(QJsonDocument::fromJson(line).object());
    return rows;
}

} // namespace nearside::testing
