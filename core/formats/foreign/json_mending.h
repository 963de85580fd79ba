#pragma once

#include "core/base/notes.h"

namespace nearside {

/// The text without the single values that JavaScript writes or reads but our parser refuses.
///
/// Half an emoji becomes U+FFFD and an unknown escape stays as typed, each with a note. A number that no parser's type
/// holds, such as `NaN` or one of 21 digits, is put in quotes, and so is at fault only if it is read as a number.
[[nodiscard]] std::string mendedJson(std::string_view text, Notes& notes);

} // namespace nearside
