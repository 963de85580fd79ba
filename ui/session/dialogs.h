#pragma once

#include "core/recovery/origin.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

class QWidget;

namespace nearside {

/// The questions about files that must be answered before anything goes on.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    enum class Answer { Cancel, Save, SaveAs, Discard };

    explicit FileDialogs(QWidget* window) : window_(window) {}

    [[nodiscard]] std::vector<FilePath> filesToOpen(const FilePath& folder) const;
    /// A name that ends as a format that reopens, or is the file's own. The user has agreed to replace any file there.
    [[nodiscard]] std::optional<Origin> placeToSave(const FilePath& suggestion, const Origin& current) const;

    /// Save, Discard or Cancel.
    [[nodiscard]] Answer aboutUnsavedWork(const QString& name) const;
    /// SaveAs, Cancel, or Discard for the version on disk.
    [[nodiscard]] Answer aboutChangedFile(const QString& name) const;
    /// SaveAs, Cancel, or Discard for what was added to the picture.
    [[nodiscard]] Answer aboutEditedPicture(const QString& name) const;
    [[nodiscard]] bool agreesToChangeForm(const QString& name) const;
    [[nodiscard]] bool agreesToDiscardRecovered() const;

private:
    /// There is always a Cancel, and Enter never chooses `Discard`.
    [[nodiscard]] Answer ask(const QString& question, const QString& explanation,
                             std::initializer_list<std::pair<Answer, QString>> choices) const;
    [[nodiscard]] bool mayReplace(const FilePath& path, const Origin& current) const;

    QWidget* window_;
};

} // namespace nearside
