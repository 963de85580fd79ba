#pragma once

#include <QString>

#include <string_view>

namespace nearside {

/// A name or a sentence from the core, which speaks English, in the user's language if `core_*.ts` has it.
/// There its numbers stand as %1, %2 and so on.
[[nodiscard]] QString coreText(std::string_view text);

/// The same for what is wrong with a statement. There %1, %2 and so on stand for its command, what is in quotes, and
/// lists of arguments in brackets.
[[nodiscard]] QString mistakeText(std::string_view cause);

/// Such a list, word by word: "(centre, radius) or (A, B, C)".
[[nodiscard]] QString argumentsText(const QString& list);

} // namespace nearside
