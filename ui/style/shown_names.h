#pragma once

#include "core/disk/descriptor.h"
#include "core/disk/file_path.h"

// Qt holds a file's name as text, with U+FFFD in place of each byte that is not UTF-8. These find the bytes again.
namespace nearside {

/// The last part of the path, for people to read.
[[nodiscard]] QString shownNameOf(const FilePath& path);

/// A folder for a file dialog to start in. If Qt cannot spell its name, it has another in /proc while this lives.
class DialogFolder {
public:
    explicit DialogFolder(FilePath folder);

    [[nodiscard]] const QString& name() const { return name_; }
    /// How the dialog names a file that is in this folder.
    [[nodiscard]] QString nameOf(const FilePath& file) const;
    /// The file that the dialog named so, in this folder or another. If its name starts as `suggestion`'s is shown,
    /// it starts with the same bytes.
    [[nodiscard]] FilePath fileNamed(const QString& chosen, const FilePath& suggestion = {}) const;

private:
    FilePath folder_;
    Descriptor opened_;
    QString name_;
};

} // namespace nearside
