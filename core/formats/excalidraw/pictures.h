#pragma once

#include "core/base/notes.h"
#include "core/document/element.h"
#include "core/formats/foreign/json_tree.h"

#include <unordered_map>

namespace nearside::excalidraw {

/// The pictures inside a file, each decoded once however often it is shown.
class Pictures {
public:
    explicit Pictures(const JsonNode& files);

    /// What an image element shows. Nothing if the file lacks it, or it is of a kind that we cannot show.
    [[nodiscard]] std::optional<Shared<Picture>> shownBy(const JsonNode& image, Notes& notes);

private:
    struct Entry {
        JsonNode url; ///< Until it is decoded.
        Shared<Picture> picture;
    };
    std::unordered_map<std::string_view, Entry> entries_;
};

} // namespace nearside::excalidraw
