#pragma once

#include <QString>

#include <filesystem>

namespace nearside {

/// A file's name as the system has it: bytes, which need not be UTF-8. Qt's file classes would change such a name.
class FilePath : public std::filesystem::path {
public:
    FilePath() = default;
    FilePath(std::filesystem::path name) : path(std::move(name)) {}
    FilePath(std::string bytes) : path(std::move(bytes)) {}
    FilePath(const char* bytes) : path(bytes) {}
    /// A name that a person typed or chose.
    FilePath(const QString& text) : path(text.toStdString()) {}

    /// For people to read. It may not lead back to the file.
    [[nodiscard]] QString shown() const { return QString::fromStdString(native()); }
};

} // namespace nearside
