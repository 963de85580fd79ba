#pragma once

#include "core/disk/file_path.h"
#include "core/document/document_builder.h"

namespace nearside {

/// How a picture that carries its diagram is drawn.
struct PictureSetup {
    std::optional<std::size_t> page; ///< The index of the page that it shows, if it says.
    std::string pageName;            ///< Finds that page after it has moved.
    double scale = 1;
    std::optional<Color> background; ///< In place of the page's own.

    bool operator==(const PictureSetup&) const = default;
};

/// Where an open diagram came from, and how it is saved.
struct Origin {
    FilePath path;          ///< Absolute. Empty for an untitled diagram.
    QString title;          ///< What an untitled diagram is called, if anything.
    QString suffix;         ///< Of the format that the file is in, whatever its name. Empty for the usual JSON.
    std::string digest;     ///< Of the file as it was last opened or saved. Empty if there was none.
    bool imported = false;  ///< The file is in another format, and saving must not overwrite it.
    std::string nextDigest; ///< Of what a save was about to put there. Only a journal has one.
    JsonForm form;
    PictureSetup picture;
    bool pictureIsEdited = false; ///< Saving would erase what another program added to the picture.

    bool operator==(const Origin&) const = default;
};

/// Tells one version of a file from another. Never empty.
[[nodiscard]] std::string digestOf(std::string_view bytes);
/// Empty if there is no such file. Throws `Error` if it cannot be read.
[[nodiscard]] std::string digestOfFile(const FilePath& path);
/// True if the file can be read, and is still the version that `origin` names.
[[nodiscard]] bool isUnchangedOnDisk(const Origin& origin);

/// An absolute path as text that keeps every byte. It is the path itself, unless that is not UTF-8.
[[nodiscard]] QString pathAsText(const FilePath& path);
[[nodiscard]] FilePath pathFromText(const QString& text);

[[nodiscard]] std::string writeOrigin(const Origin& origin);
/// Throws `Error`.
[[nodiscard]] Origin readOrigin(std::string_view json);

} // namespace nearside
