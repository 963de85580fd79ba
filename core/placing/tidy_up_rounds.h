#pragma once

#include "core/placing/tidy_up_pieces.h"

namespace nearside::tidy {

/// Tidies across and down in turn, until nothing more changes.
[[nodiscard]] std::vector<Piece> settled(Arrangement arrangement);

} // namespace nearside::tidy
