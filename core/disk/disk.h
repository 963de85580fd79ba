#pragma once

#include "core/disk/file_path.h"

#include <functional>
#include <optional>
#include <string_view>

namespace nearside {

/// A file's bytes. Throws an `Error` that names the file and the cause.
[[nodiscard]] std::string readFile(const FilePath& path);

enum class Access { Usual, OwnerOnly };

/// Replaces the file whole or not at all, and keeps who may use it and any symbolic link to it.
/// Throws an `Error` that names the file and the cause.
void writeFile(const FilePath& path, std::string_view bytes, Access access = Access::Usual);
/// The same, but `mayReplace` has the last word, when all else is done. Returns that word.
[[nodiscard]] bool writeFileIf(const std::function<bool()>& mayReplace, const FilePath& path, std::string_view bytes,
                               Access access = Access::Usual);

/// Writes to the open file, and waits until the disk has it. Throws an `Error` that names `path` and the cause.
void writeAndSync(int descriptor, std::string_view bytes, const FilePath& path);

/// Makes the folder's new and renamed entries last through a power cut.
void syncFolder(const FilePath& folder);

/// True if the paths are equal, or lead to one file through symbolic links.
[[nodiscard]] bool isSameFile(const FilePath& path, const FilePath& other);

/// The size of a regular file. None for a folder, a pipe, a device, or a name that leads nowhere.
[[nodiscard]] std::optional<std::size_t> sizeOfFile(const FilePath& path);

} // namespace nearside
