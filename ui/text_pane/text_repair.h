#pragma once

#include "ui/text_pane/mismatches.h"
#include "ui/text_pane/page_text.h"

namespace nearside {

/// What is done about a node that the text gives wrongly.
enum class Repair : std::uint8_t {
    InPlace,      ///< Its brackets are replaced, or its declaration is.
    EveryMention, ///< Every line that names it is written anew.
};

/// Edits the statements in which `own` differs from `model`, with lines from that, and leaves the others as they are.
/// The result may be wrong or unsound, so check it. Throws `Error`.
[[nodiscard]] std::string repaired(const PageText& own, const PageText& model, const Mismatches::Keys& excused,
                                   Repair repair);

} // namespace nearside
