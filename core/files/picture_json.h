#pragma once

#include "core/document/document.h"

#include <map>
#include <unordered_map>

// A file holds each picture once. One that several images show stands in the file's "sharedPictures", under a name.
namespace nearside {

class JsonValue;

/// The pictures of a file that is being read. Equal ones come to share their bytes.
class PictureReader {
public:
    void readTable(JsonValue json);
    /// From a `data:` URL.
    [[nodiscard]] Shared<Picture> fromData(JsonValue json);
    /// From a name in the table.
    [[nodiscard]] Shared<Picture> fromName(JsonValue json) const;

private:
    // The keys view the file's text.
    std::unordered_map<std::string_view, Shared<Picture>> byName_;
    std::unordered_map<std::string_view, Shared<Picture>> byData_;
};

/// The pictures that a document shows more than once. A name comes from the bytes alone, so it is stable in git.
class RepeatedPictures {
public:
    RepeatedPictures() = default;
    explicit RepeatedPictures(const Document& document);

    /// Empty for a picture that is shown once.
    [[nodiscard]] std::string_view nameOf(const Picture& picture) const;
    [[nodiscard]] const std::map<std::string, const Picture*>& byName() const { return byName_; }

private:
    std::unordered_map<const Picture*, std::string> names_;
    std::map<std::string, const Picture*> byName_;
};

} // namespace nearside
