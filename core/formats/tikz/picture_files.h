#pragma once

#include "core/figure/figure.h"
#include "core/formats/tikz/coordinates.h"
#include "core/pictures/picture.h"

#include <map>

namespace nearside::tikz {

/// The pictures of a drawing as files that LaTeX can include. A file is named after its bytes, so the name holds
/// nothing from the diagram, and is no other file's.
class PictureFiles {
public:
    /// The statement that shows the picture.
    [[nodiscard]] std::string nodeOf(const PlacedPicture& placed, double opacity, const Coordinates& coordinates);

    [[nodiscard]] std::map<std::string, std::string> take() { return std::move(bytesByName_); }

private:
    struct File {
        std::string name;
        Transform toSeen; ///< As in `UnturnedPicture`.
    };

    const File& fileOf(const PlacedPicture& placed, const Coordinates& coordinates);

    std::unordered_map<Shared<Picture>, File, PictureHash> files_;
    std::map<std::string, std::string> bytesByName_;
};

} // namespace nearside::tikz
