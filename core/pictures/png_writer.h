#pragma once

#include <string>
#include <string_view>

class QImage;

namespace nearside {

/// A PNG file of the image. UTF-8 `text`, if any, is stored in it for `pngTextOf`. Throws `Error`.
[[nodiscard]] std::string pngOf(const QImage& image, std::string_view keyword = {}, std::string_view text = {});

} // namespace nearside
