#pragma once

#include "core/document/element.h"
#include "core/pictures/svg_pruning.h"

class QImage;

namespace nearside {

/// The texts of an SVG picture that show or not by what lies behind the picture. They are found as it is made portable.
[[nodiscard]] std::vector<BareText> bareTextsOf(const Picture& picture);
/// The portable picture, less some of those.
[[nodiscard]] Picture portableWithout(const Picture& picture, std::span<const BareText> unwanted);

/// As `pixelsOf`, but it spares a later `portable` from decoding the picture again.
[[nodiscard]] QImage pixelsBeforeExport(const Picture& picture);

// `portable` leaves a JPEG's orientation and colour profile in it. The rest are for where no program would heed them.

/// A portable picture whose pixels are to be shown just as they are stored, and then turned.
struct UnturnedPicture {
    Picture picture;
    Transform toSeen; ///< Within the square from (0, 0) to (1, 1).
};

[[nodiscard]] UnturnedPicture unturned(const Picture& picture);

/// The portable picture with no colour profile. A JPEG that needs its own is compressed again.
[[nodiscard]] Picture portableInSrgb(const Picture& picture);

/// The portable picture with no colour profile and no orientation. A JPEG that needs either is compressed again.
[[nodiscard]] Picture portableAsStored(const Picture& picture);

} // namespace nearside
