#pragma once

#include "core/text/text_layout.h"

namespace nearside {

/// The work behind `layOutText`, with no cache.
[[nodiscard]] TextLayout typeset(const Label& label, const Style& style, const TextRoom& room);

} // namespace nearside
