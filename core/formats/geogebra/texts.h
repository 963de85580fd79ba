#pragma once

#include "core/base/notes.h"
#include "core/formats/geogebra/objects.h"

namespace nearside::geogebra {

/// True for a command whose text only says how a value is written.
[[nodiscard]] bool writesValue(std::string_view command);

/// The words of a text's expression, with the numbers among them live. What we cannot work out is a "?".
/// `command` is the one that the expression was given to, if any.
[[nodiscard]] Recipe wordsOf(std::string_view expression, std::string_view command, Tag element, Objects& objects,
                             Notes& notes);

} // namespace nearside::geogebra
