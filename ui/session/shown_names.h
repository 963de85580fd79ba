#pragma once

#include "core/files/file_path.h"

#include <QStringList>

// Qt holds a file's name as text, with U+FFFD in place of each byte that is not UTF-8. These find the bytes again.
namespace nearside {

/// The file or folder that is shown as `shown`. Any part of the name that leads nowhere stays as it is.
[[nodiscard]] FilePath fileShownAs(const QString& shown);
[[nodiscard]] std::vector<FilePath> filesShownAs(const QStringList& shown);

} // namespace nearside
