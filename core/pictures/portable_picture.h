#pragma once

#include "core/document/element.h"

// `portable` leaves a JPEG's orientation and colour profile in it. These are for where no program would heed them.
namespace nearside {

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
