#pragma once

#include <QString>

#include <string_view>

namespace nearside {

/// A file's bytes. Throws an `Error` that names the file and the cause.
[[nodiscard]] std::string readFile(const QString& path);

/// Replaces the file whole or not at all, and keeps its permissions and any symbolic link to it.
/// Throws an `Error` that names the file and the cause.
void writeFile(const QString& path, std::string_view bytes);

} // namespace nearside
