#pragma once

#include "core/base/notes.h"
#include "core/formats/geogebra/objects.h"

namespace nearside::geogebra {

/// An image element of those bytes, where the `image`'s corners are now. Throws `Error` if they are no picture.
[[nodiscard]] Element placedPicture(std::string bytes, Tag image, Objects& objects, Notes& notes);

} // namespace nearside::geogebra
