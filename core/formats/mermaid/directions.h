#pragma once

#include "core/formats/mermaid/scanner.h"

namespace nearside::mermaid {

/// Takes `TD`, `LR` or the like, if that comes next.
std::optional<Direction> takeDirection(Scanner& in);

/// Takes a statement such as `direction LR`, if that comes next. A node may be called `direction` too.
std::optional<Direction> takeDirectionStatement(Scanner& in);

/// `TB`, `LR`, `BT` or `RL`.
[[nodiscard]] std::string wordFor(Direction direction);

} // namespace nearside::mermaid
