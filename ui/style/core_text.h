#pragma once

#include <QString>

#include <string_view>

namespace nearside {

/// A name or a sentence from the core, which speaks English, in the user's language if `core_*.ts` has it.
/// There its numbers stand as %1, %2 and so on.
[[nodiscard]] QString coreText(std::string_view text);

} // namespace nearside
