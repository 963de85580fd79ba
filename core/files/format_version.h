#pragma once

#include "core/document/element.h"

// The lowest version of the file format that can hold a thing.
namespace nearside {

inline constexpr int versionWithSharedPictures = 2;

[[nodiscard]] int versionFor(const Style& style);
/// Apart from its style.
[[nodiscard]] int versionFor(const Element& element);

} // namespace nearside
