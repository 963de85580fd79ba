#pragma once

#include "core/document/element.h"
#include "core/formats/foreign/json_tree.h"

#include <unordered_map>

namespace nearside::excalidraw {

/// The pictures inside a file, each decoded once however often it is shown.
class Pictures {
public:
    explicit Pictures(const JsonNode& files);

    /// What an image element shows. Nothing if the file lacks it. Throws `Error` if it is damaged or refused.
    [[nodiscard]] std::optional<Shared<Picture>> shownBy(const JsonNode& image);

private:
    struct Entry {
        JsonNode file; ///< Until it is decoded.
        Shared<Picture> picture;
        std::string fault;
    };
    std::unordered_map<std::string_view, Entry> entries_;
};

} // namespace nearside::excalidraw
