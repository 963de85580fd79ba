#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace nearside::excalidraw {

/// A Markdown note in which Obsidian's Excalidraw plug-in keeps a drawing.
struct ObsidianNote {
    /// Throws `Error` if there is no drawing in it, or that cannot be unpacked.
    [[nodiscard]] static ObsidianNote read(std::string_view bytes);

    /// What the note says that the texts among those elements are. Obsidian edits these, and not the scene's.
    [[nodiscard]] std::unordered_map<std::string, std::string>
    textsOf(const std::unordered_set<std::string>& elementIds) const;
    /// A text as the plug-in shows it: unless the note says otherwise, each link gives way to its name.
    [[nodiscard]] std::string shown(const std::string& text) const;
    /// The name, the address or the formula of each picture that the scene lacks, by its file id.
    [[nodiscard]] std::unordered_map<std::string, std::string> pictureNames() const;

    std::string markdown; ///< All that comes before the scene.
    std::string scene;
    bool isCompressed = false;
    bool showsRawText = false;
};

} // namespace nearside::excalidraw
