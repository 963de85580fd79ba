#pragma once

#include "core/tex/setting.h"

#include <string>
#include <string_view>

namespace nearside {

/// A source that looks in the mode `to` as this one does in `from`. If it has a fraction, a sum or the like, that takes
/// a `\displaystyle` or a `\textstyle` before it. The way back takes that off again.
[[nodiscard]] std::string restyledFormula(std::string_view source, tex::Mode from, tex::Mode to);

} // namespace nearside
