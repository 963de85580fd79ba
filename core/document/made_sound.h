#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// Gives a document that was put together by other means all the checks and repairs that a file gets.
/// What was repaired is added to `notes`.
[[nodiscard]] Reading madeSound(const Document& document, Notes notes = {});

} // namespace nearside
