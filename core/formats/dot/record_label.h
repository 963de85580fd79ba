#pragma once

#include "core/formats/dot/grid.h"
#include "core/formats/dot/labels.h"

namespace nearside::dot {

/// The fields of a label such as `a | { <port> b | c }`, or nothing if its brackets do not match. The outermost lie
/// side by side if `across`. Throws `Error` past a limit.
[[nodiscard]] std::optional<Grid> readRecordLabel(std::string_view text, bool across, const LabelSetting& setting);

} // namespace nearside::dot
