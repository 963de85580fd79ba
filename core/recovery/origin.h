#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace nearside {

/// Where an open diagram came from, and how it is saved.
struct Origin {
    QString path;           ///< Absolute. Empty for an untitled diagram.
    QString title;          ///< What an untitled diagram is called, if anything.
    QString suffix;         ///< Of the format that the file is in, whatever its name. Empty for the usual JSON.
    std::string digest;     ///< Of the file as it was last opened or saved. Empty if there was none.
    bool imported = false;  ///< The file is in another format, and saving must not overwrite it.
    std::string nextDigest; ///< Of what a save was about to put there. Only a journal has one.

    bool operator==(const Origin&) const = default;
};

/// Tells one version of a file from another. Never empty.
[[nodiscard]] std::string digestOf(std::string_view bytes);

[[nodiscard]] std::string writeOrigin(const Origin& origin);
/// Throws `Error`.
[[nodiscard]] Origin readOrigin(std::string_view json);

} // namespace nearside
