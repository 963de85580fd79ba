#pragma once

#include "core/compare/part_merge.h"

namespace nearside {

/// An element that both sides changed, or both added.
struct MergedElement {
    Element ours;   ///< With our values where the sides disagree.
    Element theirs; ///< With theirs.
    FieldKeys disputed;
    std::string disputes;              ///< The same in words. Empty if they agree.
    std::vector<std::string> keptBack; ///< A message for each of its parts that stays although one side removed it.
};

/// Merges what is in one element: field by field, and a table or a sequence part by part. The base's values of the
/// `unsettled` fields count for nothing.
[[nodiscard]] MergedElement mergeContents(const Versions<Element>& element, const FieldKeys& unsettled,
                                          const GluedRows& glued);

} // namespace nearside
