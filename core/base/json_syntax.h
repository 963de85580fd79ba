#pragma once

#include "core/base/error.h"

#include <optional>
#include <string_view>

namespace nearside {

/// Throws an `Error` with its line and column unless `text` is a JSON object or array within the nesting limit.
void checkJson(std::string_view text);

/// The first fault among a JSON text's bytes, strings and brackets, which simdjson rejects without saying where.
[[nodiscard]] std::optional<Error> findLexicalFault(std::string_view text);

} // namespace nearside
