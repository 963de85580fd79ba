#pragma once

#include "core/document/element.h"

class QImage;

// Pictures are decoded and scaled once. All of this is safe to call from several threads.
namespace nearside {

/// The picture with enough pixels to show at `size`, and at most twice as many each way. Null if it is damaged.
[[nodiscard]] QImage cachedPixels(const Shared<Picture>& picture, Vector size);

/// As much of an SVG picture as falls on an image of that size, however large the whole is. Null if it is damaged.
[[nodiscard]] QImage partOfSvg(const Shared<Picture>& picture, Vector size, const Transform& fromUnitSquare);

} // namespace nearside
