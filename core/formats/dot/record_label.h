#pragma once

#include "core/formats/dot/grid.h"
#include "core/formats/dot/labels.h"

namespace nearside::dot {

/// The fields of a label such as `a | { <port> b | c }`, or nothing if its brackets do not match. The outermost lie
/// side by side if `across`. In an HTML label each field is HTML, and has no port.
/// Throws `Error` past a limit.
[[nodiscard]] std::optional<Grid> readRecordLabel(Value label, bool across, const LabelSetting& setting);

} // namespace nearside::dot
