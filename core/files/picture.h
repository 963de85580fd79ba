#pragma once

#include "core/document/element.h"

namespace nearside {

/// The picture in a `data:` URL. Throws `Error` if it is no picture, or is past the limits.
[[nodiscard]] Picture pictureFromDataUrl(std::string_view url);
[[nodiscard]] std::string dataUrlOf(const Picture& picture);

} // namespace nearside
