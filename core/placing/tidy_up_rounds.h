#pragma once

#include "core/placing/tidy_up_pieces.h"

namespace nearside::tidy {

/// Tidies across and down in turn, until nothing more changes. What is as laid out stays, unless an overlap would
/// remain.
[[nodiscard]] std::vector<Piece> settled(Arrangement arrangement);

} // namespace nearside::tidy
