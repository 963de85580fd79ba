#pragma once

#include "ui/editor/pens.h"

namespace nearside {

/// One of the things with parts that the user can insert. The title is translated in the context "Tools".
struct CompoundSort {
    const char* name; ///< Of its icon and its command too.
    const char* title;
    const char* keywords;
    Vector room; ///< About what it will need once it is typed, with space for connectors round it.
    Element (*make)(const Pens& pens);
};

[[nodiscard]] std::span<const CompoundSort> compoundSorts();
/// Null if there is none of that name.
[[nodiscard]] const CompoundSort* findCompoundSort(std::string_view name);

} // namespace nearside
