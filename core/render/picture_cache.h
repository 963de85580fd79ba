#pragma once

#include "core/document/element.h"

class QImage;

namespace nearside {

/// The picture with enough pixels to show at `size`, and at most twice as many each way. It is decoded and scaled once.
/// Null if it is damaged. Safe to call from several threads.
[[nodiscard]] QImage cachedPixels(const Shared<Picture>& picture, Vector size);

} // namespace nearside
