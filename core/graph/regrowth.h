#pragma once

#include "core/graph/board.h"

namespace nearside {

/// Gives a node of the board its new size, which was worked out from the frame `old`. It grows about its centre, or
/// wraps its words, or grows away from what is in the way. Only if none of that fits does it push others on.
void regrow(Board& board, Element node, const Frame& old, bool tablesPush);

} // namespace nearside
