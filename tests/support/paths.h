#pragma once

#include <QString>

#include <string>

namespace nearside::testing {

/// The absolute form of a path given from the top of the checkout, such as "tests/cases/near.csv".
QString sourcePath(const QString& relative);

/// Where the corpus of other people's files would hold `relative`. A test skips when it is not there.
QString corpusPath(const QString& relative = {});

/// A file's bytes. Throws if it cannot be read.
std::string contentsOf(const QString& path);

void writeTo(const QString& path, std::string_view bytes);

} // namespace nearside::testing
