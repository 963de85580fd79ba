#include "tests/support/paths.h"

#include <QFile>

#include <stdexcept>

namespace nearside::testing {

QString sourcePath(const QString& relative)
{
    return NEARSIDE_SOURCE_DIR "/" + relative;
}

QString corpusPath(const QString& relative)
{
    return sourcePath("../shared/corpus/" + relative);
}

std::string contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll().toStdString();
}

void writeTo(const QString& path, std::string_view bytes)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes))
        throw std::runtime_error("cannot write " + path.toStdString());
}

} // namespace nearside::testing
