#pragma once

#include "core/plane/evaluation.h"

#include <QStringList>

// What can be told of a statement that is still being typed, and so does not parse.
namespace nearside {

/// The name or the command that `text` ends in. Empty if it ends otherwise, or within a text or a comment.
[[nodiscard]] QString wordAtEnd(const QString& text);
/// The name, the command or the number that `text` begins with, or else its first character.
[[nodiscard]] QString wordAtStart(const QString& text);

/// With the brackets closed that its last line leaves open.
[[nodiscard]] QString withBracketsClosed(const QString& text);

/// True if typing on could still put right a mistake at that position.
[[nodiscard]] bool mayYetBeMended(const QString& text, qsizetype mistake);

/// "Circle(centre, radius)".
[[nodiscard]] QString textOf(const plane::Usage& usage);
/// The ways to call the innermost command that `text` leaves open.
[[nodiscard]] QStringList usagesAtEnd(const QString& text);

} // namespace nearside
